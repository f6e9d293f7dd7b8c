package simulation

import (
	"slices"
	"sync"
	"testing/synctest"
)

// workers is all that runs beside the lobby's loop: the jobs that it starts, such as a computer
// player's thinking, and the callers that it has answered, who may go on to read or to send a
// second input. The world lets one run at a time, in an order that its seed decides.
type workers struct {
	slow    bool          // they wait for runOneWorker, or for the end of the step
	arrived chan struct{} // signals a new job
	jobsRun int

	mu      sync.Mutex
	waiting []worker // in the order of their coming
}

type worker struct {
	answered <-chan struct{} // nil for a job, which can run at once
	run      func()
}

func (ws *workers) add(one worker) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.waiting = append(ws.waiting, one)
}

// start is the loop's Outside.Go.
func (ws *workers) start(job func()) {
	ws.add(worker{run: func() { ws.jobsRun++; go job() }})
	select {
	case ws.arrived <- struct{}{}:
	default:
	}
}

// await is the loop's Outside.Await.
func (ws *workers) await(answered <-chan struct{}) {
	turn := make(chan struct{})
	ws.add(worker{answered, func() { close(turn) }})
	<-turn
}

// take removes one of those that can run, and returns nil if none can.
func (ws *workers) take(choose func(n int) int) func() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	var jobs, callers []int // apart, as a job and the caller whose step starts it may come in either order
	for i, one := range ws.waiting {
		if one.answered == nil {
			jobs = append(jobs, i)
		} else if signalled(one.answered) {
			callers = append(callers, i)
		}
	}
	ready := slices.Concat(callers, jobs)
	if len(ready) == 0 {
		return nil
	}
	i := ready[choose(len(ready))]
	run := ws.waiting[i].run
	ws.waiting = slices.Delete(ws.waiting, i, i+1)
	return run
}

func signalled(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// runOneWorker reports whether there was one.
func (w *world) runOneWorker() bool {
	run := w.workers.take(w.rng.IntN)
	if run != nil {
		run()
		synctest.Wait()
		w.receive()
	}
	return run != nil
}

// settle waits until nothing more can happen at this instant.
func (w *world) settle() {
	synctest.Wait()
	for more := !w.workers.slow; more; {
		more = w.runOneWorker()
	}
}

// ask is for the test's own calls that wait for the loop. The disk must not be holding a sync.
func (w *world) ask(question func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		question()
	}()
	if w.settle(); !signalled(done) {
		w.failf("the lobby does not answer")
	}
}

// answerOf is ask for a question with one result.
func answerOf[T any](w *world, question func() T) (answer T) {
	w.ask(func() { answer = question() })
	return answer
}
