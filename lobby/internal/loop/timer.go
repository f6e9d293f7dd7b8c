package loop

import (
	"cmp"
	"container/heap"
	"time"

	"tsuefa/lobby/internal/uptime"
)

// RetryDelay is how long a timer waits after its step has failed.
const RetryDelay = 2 * time.Second

// Timer runs a step at a moment of uptime. Timers that are due together run in the
// order in which they were set. Setting one is taken back with the step that set it.
type Timer struct {
	loop    *Loop
	run     func() error
	retries bool
	due     uptime.Time // 0 while it is not set
	order   int
	index   int // in the heap
}

// NewTimer returns one that is not set. If its step fails, it runs again after RetryDelay.
func (l *Loop) NewTimer(step func() error) *Timer { return &Timer{loop: l, run: step, retries: true} }

// Separately runs a step right after the present one. It is for a write that may be
// lost, and whose failure must not refuse the present step.
func (l *Loop) Separately(step func()) {
	(&Timer{loop: l, run: func() error { step(); return nil }}).SetNow()
}

// Set replaces the timer's moment. Never, which is 0, stops it.
func (t *Timer) Set(due uptime.Time) {
	if due == t.due {
		return
	}
	l, dueBefore, orderBefore := t.loop, t.due, t.order
	l.Undo.Add(func() { t.move(dueBefore, orderBefore) })
	l.timersSet++
	t.move(due, l.timersSet)
}

// Stop keeps the timer from running.
func (t *Timer) Stop() { t.Set(0) }

// SetNow has the timer run right after the present step.
func (t *Timer) SetNow() { t.SetBy(t.loop.Uptime) }

// SetBy sets the timer, unless it is set for an earlier moment.
func (t *Timer) SetBy(due uptime.Time) { t.Set(uptime.Earliest(t.due, due)) }

// SetForNextBatch is for long work that is cut into steps: the inputs that wait are answered in between.
func (t *Timer) SetForNextBatch() { t.loop.AfterCommit(t.SetNow) }

// SetByWallClock sets the timer for a time of day, and the zero time stops it. The timer
// runs within an hour in any case, so that its step notices if the wall clock has jumped.
func (t *Timer) SetByWallClock(moment time.Time) {
	if moment.IsZero() {
		t.Stop()
		return
	}
	t.Set(t.loop.Uptime.Add(min(max(0, moment.Sub(t.loop.Now)), time.Hour)))
}

func (t *Timer) move(due uptime.Time, order int) {
	timers := &t.loop.timers
	if t.due != 0 {
		heap.Remove(timers, t.index)
	}
	if t.due, t.order = due, order; due != 0 {
		heap.Push(timers, t)
	}
}

// timerHeap has the timer that is due first at the front.
type timerHeap []*Timer

func (h timerHeap) nextDue() uptime.Time {
	if len(h) == 0 {
		return 0
	}
	return h[0].due
}

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].due, h[j].due), h[i].order-h[j].order) < 0
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap) Push(timer any) {
	t := timer.(*Timer)
	t.index, *h = len(*h), append(*h, t)
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return t
}
