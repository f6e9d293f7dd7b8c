package term

import (
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// When the processor cannot keep up, what only moves by itself gives way to
// what a player has done: clock ticks, animations, and onlookers' frames.
const (
	strainedQueue  = 48  // goroutines that wait for a core: a few milliseconds of work
	strainingCrowd = 200 // with fewer screens, their giving way would gain nothing
	sampleEvery    = 2 * time.Millisecond
	strainLasts    = 250 * time.Millisecond // after the last long queue

	longestPause = 4 * time.Second  // of any of those
	urgentClock  = 20 * time.Second // with less left, a clock skips no tick
)

// gauge notices strain. It samples only when asked, so an idle server does nothing.
type gauge struct {
	queued     func() uint64
	sampledAt  atomic.Int64
	strainedAt atomic.Int64
}

// programs counts those that are running.
var programs atomic.Int64

var processor = &gauge{queued: func() uint64 {
	if programs.Load() < strainingCrowd {
		return 0
	}
	sample := [1]metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(sample[:])
	return sample[0].Value.Uint64()
}}

func (g *gauge) strained(now time.Time) bool {
	at, last := now.UnixNano(), g.sampledAt.Load()
	if time.Duration(at-last).Abs() >= sampleEvery && g.sampledAt.CompareAndSwap(last, at) && g.queued() >= strainedQueue {
		g.strainedAt.Store(at)
	}
	return time.Duration(at-g.strainedAt.Load()).Abs() < strainLasts
}
