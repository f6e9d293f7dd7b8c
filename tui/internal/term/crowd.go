package term

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"tsuefa/tui/internal/draw"
)

// When the processor cannot keep up, what only moves by itself gives way to
// what a player has done: clock ticks, animations, and onlookers' frames.
const (
	crowdSize      = 500                    // with fewer screens, their giving way would gain nothing
	strainingDelay = 25 * time.Millisecond  // of an alarm
	strainLasts    = 250 * time.Millisecond // after the last late one

	longestPause = 4 * time.Second  // of anything that gives way
	urgentClock  = 20 * time.Second // with less left, a clock skips no tick
)

const (
	beatLength  = 10 * time.Millisecond
	ringsAtOnce = 16
)

// beat is a moment at which a crowd's alarms ring, counted from 1.
type beat int64

// crowd rings the alarms of many screens from one goroutine, whenever all other work
// has had its turn. Timers of their own would get ahead of moves, since Go runs what a
// timer has started before what the network or the disk has woken.
type crowd struct {
	screens    atomic.Int64
	strainedAt atomic.Int64

	mu      sync.Mutex
	waiting map[beat][]*alarm // nil while the goroutine is not running
	start   time.Time
	next    beat
}

var everybody crowd

func (c *crowd) large() bool { return c.screens.Load() >= crowdSize }

func (c *crowd) strained(now time.Time) bool {
	return time.Duration(now.UnixNano()-c.strainedAt.Load()).Abs() < strainLasts
}

func (c *crowd) timeOf(b beat) time.Time { return c.start.Add(time.Duration(b-1) * beatLength) }

// add has an alarm ring at due, or under strain at the latest.
func (c *crowd) add(a *alarm, due, latest, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waiting == nil {
		c.waiting, c.start, c.next = map[beat][]*alarm{}, now, 1
		go c.keepTime()
	}
	a.latest = latest
	c.enlist(a, due)
}

func (c *crowd) enlist(a *alarm, due time.Time) {
	if b := max(c.next, 1+beat((due.Sub(c.start)+beatLength-1)/beatLength)); b != a.beat {
		a.beat, c.waiting[b] = b, append(c.waiting[b], a)
	}
}

func (c *crowd) remove(a *alarm) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a.beat = 0
}

func (c *crowd) keepTime() {
	for next, more := c.ringSome(); more; next, more = c.ringSome() {
		time.Sleep(time.Until(next))
		runtime.Gosched()
	}
}

// ringSome returns when the next alarm may be due, if any is left.
func (c *crowd) ringSome() (next time.Time, more bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now, rung := time.Now(), 0
	if now.Sub(c.timeOf(c.next)) >= strainingDelay {
		c.strainedAt.Store(now.UnixNano())
	}
	for ; !c.timeOf(c.next).After(now); c.next++ {
		for i, a := range c.waiting[c.next] {
			switch {
			case a.beat != c.next: // it has been set anew
			case c.strained(now) && now.Before(a.latest) && !a.ended():
				c.enlist(a, draw.Earlier(c.timeOf(c.next).Add(time.Second), a.latest))
			case rung == ringsAtOnce:
				c.waiting[c.next] = c.waiting[c.next][i:]
				return now, true
			default:
				a.beat, rung = 0, rung+1
				go a.ring()
			}
		}
		delete(c.waiting, c.next)
	}
	if len(c.waiting) == 0 {
		c.waiting = nil
	}
	return c.timeOf(c.next), c.waiting != nil
}
