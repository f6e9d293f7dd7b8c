// Package match runs matches: their secrets, clocks and computer players. A match
// is a row in the store, and the Registry keeps it in memory while it is in use.
//
// Every change takes the same way: it is tried on a copy of the state, stored,
// and only then published as a Snapshot. Players are known by their IDs alone.
package match

import (
	"runtime/debug"
	"sync/atomic"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// Match is a match in memory. It is safe for concurrent use, and any method but
// Snapshot and Attend may wait for the disk.
type Match struct {
	Code string

	registry   *Registry
	shown      atomic.Pointer[Snapshot]
	attendance atomic.Pointer[Attendance]

	privateMu lock.Mutex // apart from mu, so that writing notes stops no clock
	private   [engine.MaxSeats]atomic.Pointer[store.Private]

	mu lock.Mutex // guards all that follows, and is held through a write
	state
	absence
	computing
	timer     *time.Timer
	retryAt   uptime.Time // while stalled
	notedAt   uptime.Time // when the clocks were last stored
	abortDue  bool        // as soon as that can be stored
	calledOff bool        // its only player has gone on to another, so its end is no news to them
	dropped   bool        // from the registry
}

// change runs f with the match up to date, and then does whatever follows from it.
func (m *Match) change(f func() error) (err error) {
	if !m.registry.open.Enter() {
		return refuse.Shutdown
	}
	defer m.registry.open.Leave()
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.dropped:
		return refuse.NoTable
	case m.row == nil: // it could not be loaded
		m.dropped = m.registry.matches.Drop(m.Code)
		return refuse.NoTable
	}
	defer m.survive(&err)
	m.catchUp()
	stalled := m.stalled
	if err = f(); stalled && !m.stalled { // its write has got through, and no retry will come for what was held up
		m.catchUp()
	}
	m.proceed()
	return err
}

// Tick does whatever is due, and takes in what Attend has said.
func (m *Match) Tick() {
	_ = m.change(func() error { return nil })
}

func (m *Match) proceed() {
	m.promptComputer()
	m.sleepIfUnused()
	m.publish()
	m.setTimer()
}

// survive is deferred. A panic ends this match, and nothing else.
func (m *Match) survive(err *error) {
	if cause := recover(); cause != nil {
		m.registry.Log.Error("panic", "match", m.Code, "cause", cause, "stack", string(debug.Stack()))
		m.abortDue, *err = true, refuse.Internal
		time.AfterFunc(retryDelay, m.Tick)
	}
}

// commit stores an update, and then makes next the state of the match. Time
// spent on the write is charged to no player.
func (m *Match) commit(next state, u store.Update) error {
	r := m.registry
	m.charge(m.now())
	next.charge(m.chargedAt)
	next.stalled = false
	if u.Ending == nil {
		next.reschedule(&u)
	}
	outcomes, err := r.Store.UpdateMatch(next.row, u)
	if m.chargedAt = m.now(); err != nil {
		m.stall(err)
		return refuse.Storage
	}
	next.chargedAt = m.chargedAt
	if u.Ending != nil {
		next.noteEnding(*u.Ending, outcomes)
		r.Log.Info("match ended", "match", m.Code, "result", next.public.Result.String(), "actions", next.public.Seq)
	}
	m.state = next
	if len(u.Actions) > 0 {
		m.notedAt = m.chargedAt
	}
	m.publish()
	return nil
}

func (m *Match) saveSeat(seat store.Seat) error {
	next := m.state
	next.setSeat(seat)
	return m.commit(next, store.Update{Seats: []store.Seat{seat}})
}

func (m *Match) now() uptime.Time { return m.registry.Store.Uptime.Now() }
