package loop

import (
	"errors"
	"os"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// maxTimerSteps lets a batch end, and its inputs be answered, however many timers are due.
const maxTimerSteps = 1024

// outcome is how a step ended.
type outcome struct {
	err     error // a refusal
	diskErr error // the cause, if the refusal is for a failing disk
}

// serve runs a batch, commits it, and only then lets anybody know.
func (l *Loop) serve(b batch) {
	if err := (&attempt{Loop: l}).run(b); err != nil {
		// The disk may have room for some of the steps, and those that write nothing must not fail.
		l.config.Database.Rollback()
		l.Undo.Rollback(0)
		_ = (&attempt{Loop: l, commitEachStep: true}).run(b) // each step has its own outcome
	}
	l.release()
	for _, in := range b.inputs {
		if in.done != nil {
			close(in.done)
		}
	}
}

func (l *Loop) release() {
	defer l.config.Workers.Recover(new(error))
	defer l.Undo.Clear()
	afterCommit := l.afterCommit
	l.afterCommit = nil
	l.owner.Release()
	for _, f := range afterCommit {
		f()
	}
}

// attempt is one run through a batch.
type attempt struct {
	*Loop
	commitEachStep bool
	timerSteps     int
	diskErr        error // ends an attempt whose steps share a commit
}

// run returns the disk's error, if the shared transaction has failed.
func (a *attempt) run(b batch) error {
	for _, in := range b.inputs {
		a.Moment = in.arrived
		a.runTimers() // so a move that arrived after the time was up finds the match over
		in.outcome = a.step(in.run)
	}
	a.Moment = b.until
	if a.runTimers(); a.diskErr != nil {
		return a.diskErr
	}
	return a.commit()
}

func (a *attempt) runTimers() {
	for ; a.diskErr == nil && a.timerSteps < maxTimerSteps && a.timers.nextDue().Reached(a.Uptime); a.timerSteps++ {
		t := a.timers[0]
		t.Stop()
		if a.step(t.run).err != nil && t.retries {
			t.Set(a.Uptime.Add(RetryDelay))
		}
	}
}

// step runs one, and tells the owner of a failure that was not a plain refusal.
func (a *attempt) step(run func() error) outcome {
	if a.diskErr != nil {
		return outcome{}
	}
	o := a.allOrNothing(run)
	if a.diskErr == nil && (o.diskErr != nil || errors.Is(o.err, refuse.Internal)) {
		a.allOrNothing(func() error { a.owner.StepFailed(o.diskErr); return nil })
	}
	return o
}

func (a *attempt) allOrNothing(run func() error) outcome {
	db, mark := a.config.Database, a.Undo.Mark()
	err := a.call(run)
	diskErr := db.EndStep(err == nil)
	if diskErr == nil && a.commitEachStep {
		diskErr = a.commit()
	}
	switch {
	case diskErr != nil && !a.commitEachStep:
		a.diskErr = diskErr
		return outcome{}
	case diskErr != nil:
		db.Rollback()
		a.committedAt, err = 0, diskErr
	}
	if err != nil {
		a.Undo.Rollback(mark)
	}
	return outcome{a.config.Workers.Refusal(err), diskErr}
}

func (l *Loop) call(run func() error) (err error) {
	if meter := l.config.OnStep; meter != nil {
		defer func(start time.Time) { meter(time.Since(start)) }(time.Now())
	}
	defer l.config.Workers.Recover(&err)
	l.owner.BeginStep()
	if err := run(); err != nil {
		return err
	}
	return l.owner.EndStep()
}

func (l *Loop) commit() error {
	db, start := l.config.Database, time.Now()
	if !db.InTransaction() {
		return nil
	}
	err := db.Commit()
	switch {
	case errors.Is(err, store.ErrSync):
		// Nobody knows now whether the batch is on the disk. The next start finds out.
		l.config.Workers.Log.Error("stopping, because the disk did not confirm a write", "error", err)
		os.Exit(1)
	case err != nil:
		return err
	case l.config.OnCommit != nil:
		l.config.OnCommit(time.Since(start))
	}
	l.committedAt = l.Uptime
	return nil
}
