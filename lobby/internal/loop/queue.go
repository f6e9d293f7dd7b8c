package loop

import (
	"context"
	"sync"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
)

// maxBatch bounds how long the first input of a batch waits for the last.
const maxBatch = 256

// input is a step that comes from another goroutine.
type input struct {
	run     func() error
	arrived uptime.Moment
	done    chan struct{} // nil if nobody waits for it
	outcome
}

// queue is the inputs that wait. It is all that the loop shares with other goroutines.
type queue struct {
	mu        sync.Mutex
	inputs    []*input
	closed    bool
	arrived   chan struct{}
	interrupt context.CancelFunc // of the latest RunUntilInput; may be nil
}

// batch is the inputs that share a commit.
type batch struct {
	inputs []*input
	until  uptime.Moment // every input that is not in the batch arrived later
	last   bool
}

// Do runs a step, and returns its refusal, or nil once it is on the disk. It is for
// other goroutines. The step may run twice, so it must change nothing that the undo log cannot restore.
func (l *Loop) Do(step func() error) error { return l.submit(step).err }

func (l *Loop) submit(step func() error) *input {
	in := &input{run: step, done: make(chan struct{})}
	if l.enqueue(in, false) {
		l.config.Outside.Await(in.done)
	} else {
		in.err = refuse.Shutdown
	}
	return in
}

// Post is Do without waiting. It may be called from any goroutine.
func (l *Loop) Post(step func() error) { l.enqueue(&input{run: step}, false) }

// Stop runs the inputs that wait, then a last step, and ends the loop. It is for other goroutines.
func (l *Loop) Stop(last func() error) {
	l.enqueue(&input{run: last}, true)
	<-l.stopped
}

func (l *Loop) enqueue(in *input, last bool) (accepted bool) {
	q := &l.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return false
	}
	in.arrived = l.readClocks()
	q.inputs, q.closed = append(q.inputs, in), last
	if q.interrupt != nil {
		q.interrupt()
		q.interrupt = nil
	}
	select {
	case q.arrived <- struct{}{}:
	default:
	}
	return true
}

// RunUntilInput is for a long job that needs the database to itself, between two batches.
// The job's context ends as soon as an input arrives. If one waits already, the job does not run.
func (l *Loop) RunUntilInput(job func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	q := &l.queue
	q.mu.Lock()
	idle := len(q.inputs) == 0
	q.interrupt = cancel
	q.mu.Unlock()
	if idle {
		job(ctx)
	}
}

// nextBatch waits until there is an input, or a timer is due.
func (l *Loop) nextBatch(alarm *time.Timer) batch {
	for {
		b, due := l.takeInputs(), l.timers.nextDue()
		if len(b.inputs) > 0 || due.Reached(b.until.Uptime) {
			return b
		}
		if due == 0 {
			alarm.Stop()
		} else {
			alarm.Reset(due.Sub(b.until.Uptime))
		}
		select {
		case <-l.queue.arrived:
		case <-alarm.C:
		}
	}
}

func (l *Loop) takeInputs() (b batch) {
	q := &l.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.inputs) > maxBatch {
		b.inputs, q.inputs = q.inputs[:maxBatch], q.inputs[maxBatch:]
		b.until = q.inputs[0].arrived
		return b
	}
	b.inputs, b.until, b.last, q.inputs = q.inputs, l.readClocks(), q.closed, nil
	return b
}
