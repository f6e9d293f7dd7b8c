package mailbox

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A crowd is woken a few at a time and a moment late, so that the players'
// own frames never queue behind a thousand onlookers'. Before 1,000 spectators
// a move then takes 2.5 ms rather than 4.7.
const (
	crowdSize  = 16
	crowdDelay = 20 * time.Millisecond
	crowdPace  = 3 * time.Millisecond
)

// Bell wakes one reader. Any number of rings before they look count as one.
type Bell struct {
	C      chan struct{}
	onRing atomic.Pointer[func()]
	queued bool // guarded by the crowd's lock
}

// NewBell returns one that has not rung.
func NewBell() Bell { return Bell{C: make(chan struct{}, 1)} }

// Ring is safe for concurrent use.
func (b *Bell) Ring() {
	select {
	case b.C <- struct{}{}:
		if f := b.onRing.Load(); f != nil {
			go (*f)()
		}
	default:
	}
}

// OnRing has f run, on a goroutine of its own, whenever C holds a new signal. It is safe for concurrent use.
func (b *Bell) OnRing(f func()) {
	if b.onRing.Store(&f); len(b.C) > 0 {
		go f()
	}
}

// Crowd is the bells that wait for their turn. It is ready when it is zero, and is safe for concurrent use.
type Crowd struct {
	mu    sync.Mutex
	queue []*Bell
}

// Ring rings a bell that is one of so many with the same news: at once if they are few.
func (c *Crowd) Ring(b *Bell, many int) {
	if many <= crowdSize {
		b.Ring()
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if b.queued {
		return
	}
	if b.queued, c.queue = true, append(c.queue, b); len(c.queue) == 1 {
		time.AfterFunc(crowdDelay, c.ringSome)
	}
}

func (c *Crowd) ringSome() {
	c.mu.Lock()
	defer c.mu.Unlock()
	n := min(len(c.queue), crowdSize)
	for _, b := range c.queue[:n] {
		b.queued = false
		b.Ring()
	}
	if c.queue = slices.Delete(c.queue, 0, n); len(c.queue) > 0 {
		time.AfterFunc(crowdPace, c.ringSome)
	}
}
