package world

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"

	"tsuefa/lobby/internal/mailbox"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/protocol"
)

// Via is the front end of a session.
type Via uint8

// The front ends.
const (
	ViaScreens Via = iota
	ViaText
	ViaAPI
	ViaInbox // "inbox follow"
)

// Visitor is somebody who connects.
type Visitor struct {
	Key      string // SHA256 fingerprint of the key that signed; empty for a guest
	User     string // the SSH user name, from which a first name is made
	Address  netip.Addr
	Language string // the code of the client's, for messages to a phone
	Via      Via
	OneShot  bool // came only to watch, export or administer, and is not led to the seat that the key holds

	NoNewAccount bool // a key that has no account comes as a guest, and gets none

	// Probe may be nil. It has the front end end this connection within a few seconds, unless the client answers. It never waits.
	Probe func()
}

// Connection is a session as it is used from outside the loop. It is safe for concurrent use.
type Connection struct {
	world    *World
	session  *Session // only for steps
	snapshot atomic.Pointer[Snapshot]
	bell     mailbox.Bell
	done     chan struct{}
	network  netip.Prefix
	work     context.Context
	stopWork context.CancelFunc
	rows     atomic.Int64

	mu   sync.Mutex
	news mailbox.Box[protocol.News]
	err  error
}

// Connect lets a visitor in, unless they are banned. If a new key's account cannot be stored, they come in as a guest.
func (w *World) Connect(v Visitor) (*Connection, error) {
	v.Address = v.Address.Unmap().WithZone("")
	c := &Connection{world: w, bell: mailbox.NewBell(), done: make(chan struct{}), network: person.Network(v.Address)}
	c.work, c.stopWork = context.WithCancel(context.Background())
	err := w.Do(func() error { return w.connect(c, v, !v.NoNewAccount) })
	if errors.Is(err, refuse.Storage) {
		err = w.Do(func() error { return w.connect(c, v, false) })
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Do runs a step for the session, unless that has ended. See loop.Loop.Do.
func (c *Connection) Do(step func(*World, *Session) error) error {
	return c.world.Do(func() error {
		w, s := c.world, c.session
		if s.ended != nil {
			return s.ended
		}
		w.step.session, w.step.payer = s, s.Asker()
		defer func(before int) { c.rows.Add(int64(w.Store.Meter.Rows - before)) }(w.Store.Meter.Rows)
		return step(w, s)
	})
}

// TakeRows returns how many rows the session's steps have listed or inserted since the last call.
func (c *Connection) TakeRows() int { return int(c.rows.Swap(0)) }

// Close ends the session. A seat in a running match waits for its player.
func (c *Connection) Close() {
	_ = c.Do(func(w *World, s *Session) error { // a refusal means that it has ended already
		w.ReconcileAfter(0)
		s.End(refuse.Shutdown)
		return nil
	})
	c.end(refuse.Shutdown)
}

// Work returns the context for what is done for the session beside the loop. It ends with the session, or at StopWork.
func (c *Connection) Work() context.Context { return c.work }

// StopWork cancels that work, because nobody is left to read its answer.
func (c *Connection) StopWork() { c.stopWork() }

// Asker returns the player and the address in whose turn that work runs. See think.Turns.
func (c *Connection) Asker() person.Asker {
	return person.Asker{Player: c.Snapshot().Player, Network: c.network}
}

// Snapshot returns the session's latest snapshot. It never waits.
func (c *Connection) Snapshot() *Snapshot { return c.snapshot.Load() }

// News empties the session's mailbox, oldest first.
func (c *Connection) News() []protocol.News {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.news.Take()
}

// Bell rings when the session has news, or a new snapshot.
func (c *Connection) Bell() *mailbox.Bell { return &c.bell }

// Done is closed when the session has ended.
func (c *Connection) Done() <-chan struct{} { return c.done }

// Err is the refusal that says why Done was closed, and nil before that.
func (c *Connection) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// deliver leaves news in the mailbox, and never waits for the reader. A full mailbox drops old news,
// but keeps the latest view.
func (c *Connection) deliver(news []protocol.News) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, n := range news {
		c.news.Post(n, n.Moved)
	}
}

func (c *Connection) end(why error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err == nil {
		c.err = why
		close(c.done)
		c.stopWork()
		c.bell.Ring() // for a front end that keeps no goroutine waiting on Done
	}
}
