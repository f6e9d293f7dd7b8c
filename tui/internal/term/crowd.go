package term

import (
	"sync/atomic"
	"time"
)

// When the processor cannot keep up, what only moves by itself gives way to
// what a player has done: clock ticks, animations, and onlookers' frames.
const (
	strainingDelay = 25 * time.Millisecond  // of a timer
	strainingCrowd = 200                    // with fewer screens, their giving way would gain nothing
	strainLasts    = 250 * time.Millisecond // after the last late timer

	longestPause = 4 * time.Second  // of any of those
	urgentClock  = 20 * time.Second // with less left, a clock skips no tick
)

// gauge notices strain by how late the screens' timers ring.
type gauge struct {
	screens    atomic.Int64
	strainedAt atomic.Int64
}

var processor gauge

// noteTimer is called before any lock is taken, so that no client can make a timer look late.
func (g *gauge) noteTimer(due int64) {
	if now := time.Now().UnixNano(); time.Duration(now-due) >= strainingDelay && g.screens.Load() >= strainingCrowd {
		g.strainedAt.Store(now)
	}
}

func (g *gauge) strained(now time.Time) bool {
	return time.Duration(now.UnixNano()-g.strainedAt.Load()).Abs() < strainLasts
}
