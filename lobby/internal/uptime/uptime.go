// Package uptime is the clock that matches are timed by. It runs only while the
// server does, so time when it was down, stopped or suspended is charged to nobody.
package uptime

import (
	"sync"
	"time"
)

// The clock sets a timer to check itself. If a check is late by more than maxDelay,
// the whole process was paused, and that time is not counted.
const (
	quickCheck = 500 * time.Millisecond // while a live match is being timed
	slowCheck  = time.Minute
	maxDelay   = time.Second
)

// Time is how long the data folder has been served, over all its runs. The zero
// Time is "never".
type Time time.Duration

// Add returns the Time that is d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d) }

// Sub returns how much later t is than u.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t - u) }

// Reached reports whether a moment is set, and has come by the Time now.
func (t Time) Reached(now Time) bool { return t != 0 && t <= now }

// Earliest returns the first of the moments that are set, or never.
func Earliest(moments ...Time) (first Time) {
	for _, moment := range moments {
		if moment != 0 && (first == 0 || moment < first) {
			first = moment
		}
	}
	return first
}

// Moment is a reading of both clocks.
type Moment struct {
	Now    time.Time // for dates; the host can set this clock back
	Uptime Time      // for everything that is timed
}

// Clock tells the Time. It is safe for concurrent use.
type Clock struct {
	Started Time // of this run

	mu         sync.Mutex
	reading    Time
	readAt     time.Time
	checkDue   time.Time
	quickUntil Time
	timer      *time.Timer
	stopped    bool
	onGap      func()
}

// Start goes on from just after the last reading of the run before.
func Start(last Time) *Clock {
	c := &Clock{Started: last.Add(time.Millisecond), readAt: time.Now()}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reading, c.timer = c.Started, time.AfterFunc(slowCheck, c.check)
	c.scheduleCheck()
	return c
}

// OnGap has f called, on a goroutine of its own, after the process has stood still.
func (c *Clock) OnGap(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onGap = f
}

// Stop ends the checks, and returns the last reading.
func (c *Clock) Stop() Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance()
	c.stopped = true
	c.timer.Stop()
	return c.reading
}

// Now returns the Time.
func (c *Clock) Now() Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance()
	return c.reading
}

// Wall returns when a moment comes if the server keeps running, and the zero time for never.
func (c *Clock) Wall(moment Time) time.Time {
	if moment == 0 {
		return time.Time{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance()
	return c.readAt.Add(moment.Sub(c.reading))
}

// WatchUntil has the clock check itself more often until a moment, so that it notices even a pause of a second or two.
func (c *Clock) WatchUntil(moment Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.quickUntil = max(c.quickUntil, moment)
	if time.Until(c.checkDue) > quickCheck {
		c.advance()
		c.scheduleCheck()
	}
}

func (c *Clock) check() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance()
	c.scheduleCheck()
}

func (c *Clock) advance() {
	if c.stopped {
		return
	}
	now, last := time.Now(), c.readAt
	c.readAt = now
	if now.Sub(c.checkDue) <= maxDelay {
		c.reading = c.reading.Add(now.Sub(last))
		return
	}
	c.scheduleCheck()
	if c.onGap != nil {
		go c.onGap()
	}
}

func (c *Clock) scheduleCheck() {
	if c.stopped {
		return
	}
	interval := slowCheck
	if c.reading < c.quickUntil {
		interval = quickCheck
	}
	c.checkDue = c.readAt.Add(interval)
	c.timer.Reset(interval)
}
