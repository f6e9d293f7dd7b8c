package server

import (
	"sync/atomic"
	"time"
)

// clock tells how long the server has been running. It stands while the process
// or its machine is paused, so that clients are not blamed for that silence.
type clock struct {
	maxGap   time.Duration // how far it runs past the last call of advance
	advanced atomic.Pointer[reading]
}

type reading struct {
	at      time.Time
	running time.Duration
}

func newClock(maxGap time.Duration) *clock {
	c := &clock{maxGap: maxGap}
	c.advanced.Store(&reading{at: time.Now(), running: 1}) // a stamp of 0 is not set
	return c
}

func (c *clock) now() time.Duration {
	last := c.advanced.Load()
	return last.running + min(time.Since(last.at), c.maxGap)
}

// advance must be called regularly. A longer gap than maxGap is taken for a pause.
func (c *clock) advance() { c.advanced.Store(&reading{at: time.Now(), running: c.now()}) }

// stamp is a moment on a clock that goroutines can share.
type stamp struct{ atomic.Int64 }

func (c *clock) mark(s *stamp) { s.Store(int64(c.now())) }

// since is 0 for a stamp that is not set.
func (c *clock) since(s *stamp) time.Duration {
	if at := s.Load(); at != 0 {
		return c.now() - time.Duration(at)
	}
	return 0
}
