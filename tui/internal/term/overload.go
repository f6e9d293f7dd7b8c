package term

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// When the processor cannot keep up, clock ticks and animations are put off, so that
// moves are shown first. Among 10,000 players on two cores, that brings the 99th
// percentile of a move from about 700 ms to about 100 ms.
const (
	lateAlarm      = 15 * time.Millisecond
	manyLateAlarms = 100                    // in a second; a few mean only that the machine has paused
	overloadLasts  = 500 * time.Millisecond // after the last late alarm

	putOffBy     = time.Second
	longestPause = 4 * time.Second  // of a screen that gives way
	urgentClock  = 20 * time.Second // with less left, a clock skips no tick
)

// overload tells from the screens' alarms whether the processor keeps up. It is safe for concurrent use.
type overload struct {
	lateAlarms *rate.Limiter
	noticedAt  atomic.Int64 // in Unix nanoseconds
}

var serverOverload = newOverload()

func newOverload() *overload {
	return &overload{lateAlarms: rate.NewLimiter(manyLateAlarms, manyLateAlarms)}
}

// noteAlarm takes an alarm that has just rung, and reports whether the server is overloaded.
func (o *overload) noteAlarm(due, now time.Time) bool {
	if now.Sub(due) >= lateAlarm && !o.lateAlarms.AllowN(now, 1) {
		o.noticedAt.Store(now.UnixNano())
	}
	return now.Sub(time.Unix(0, o.noticedAt.Load())).Abs() < overloadLasts
}
