package lock

import "sync"

// Gate lets work in until it is closed, and can wait for what is inside.
type Gate struct {
	mu     sync.Mutex
	closed bool
	inside sync.WaitGroup
}

// Enter reports whether the gate is open. If it is, the caller must Leave.
func (g *Gate) Enter() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.closed {
		g.inside.Add(1)
	}
	return !g.closed
}

// Leave follows an Enter that succeeded.
func (g *Gate) Leave() { g.inside.Done() }

// Close lets nothing more in.
func (g *Gate) Close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed = true
}

// Wait returns when all that entered has left.
func (g *Gate) Wait() { g.inside.Wait() }
