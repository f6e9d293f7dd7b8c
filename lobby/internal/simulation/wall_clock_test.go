package simulation

import (
	"sync/atomic"
	"time"
)

// wallClock is the server's time of day, which its host can set forward and back.
type wallClock struct {
	offset   atomic.Int64
	jumpedAt time.Time // by the bubble's own clock
	highest  time.Time // reading before a jump
}

func (c *wallClock) now() time.Time { return time.Now().Add(time.Duration(c.offset.Load())).Round(0) }

// latest returns the latest time that the clock has shown. What was due by then may have ended for good.
func (c *wallClock) latest() time.Time {
	if now := c.now(); now.After(c.highest) {
		return now
	}
	return c.highest
}

// setWallClock moves it by so much. The lobby finds out at its next input, which this sends unless the disk is busy.
func (w *world) setWallClock(by time.Duration) {
	w.logf("the wall clock jumps by %v", by)
	w.record("wall clock", by)
	w.covered.other["jumps of the wall clock"]++
	w.wall.highest, w.wall.jumpedAt, w.step.jumped = w.wall.latest(), time.Now(), true
	w.wall.offset.Add(int64(by))
	w.memory().Post(func() error { return nil })
	w.look()
}

func (w *world) someWallClockJump() time.Duration {
	longest := pick(w, time.Minute, 2*time.Hour, 2*time.Hour, 72*time.Hour)
	return pick[time.Duration](w, -1, 1) * (2*time.Second + time.Duration(w.rng.Int64N(longest.Milliseconds()))*time.Millisecond)
}
