package server

import (
	"runtime"
	"sync"
	"time"

	"tsuefa/lobby"
)

// A server is overloaded when work waits this long for a core in several rounds of
// the patrol, although clock ticks and animations have been given up. With few
// connections the cause must be something else, so nobody is turned away.
const (
	overloadWait        = 25 * time.Millisecond // more than a computer player keeps a core
	overloadRounds      = 3                     // more than a garbage collection lasts
	overloadConnections = 1000                  // connections
)

// backlog watches the queue in which whatever the network has woken waits for a core.
// Go's own figures hide that wait, as most goroutines are handed a core at once by the one before.
type backlog struct {
	mu      sync.Mutex
	strikes int
}

// probe waits in that queue once.
func (b *backlog) probe() {
	start := time.Now()
	runtime.Gosched()
	b.note(time.Since(start))
}

func (b *backlog) note(wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if wait >= overloadWait {
		b.strikes = min(b.strikes+1, overloadRounds+1) // so that one lucky probe opens no door
	} else {
		b.strikes = max(b.strikes-1, 0)
	}
}

func (b *backlog) lasting() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.strikes >= overloadRounds
}

// turnstile keeps a flood of key exchanges, as after a restart, behind the work
// of those who are in. It holds nobody up on a server with a core to spare.
type turnstile struct{ mu sync.Mutex }

// pass lets one caller through each time that all other work has had its turn.
func (t *turnstile) pass() {
	t.mu.Lock()
	defer t.mu.Unlock()
	runtime.Gosched()
}

// enteringAtOnce is enough for their writes to share a sync of the disk.
const enteringAtOnce = 32

// connect lets only a few visitors into the lobby at a time. A player's clock
// runs from then on, so the first frame must not queue behind thousands of others.
func (s *Server) connect(v lobby.Visitor) (*lobby.Session, error) {
	s.entering <- struct{}{}
	defer func() { <-s.entering }()
	return s.Lobby.Connect(v)
}
