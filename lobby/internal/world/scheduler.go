package world

import (
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

const (
	loadAtOnce  = 8         // matches; enough to share a commit, and too few to delay a live move
	rescanEvery = time.Hour // for matches that could not be loaded when they were due
)

// scheduler loads stored matches into memory when they are due. It remembers only its place in the store's index, so
// its size does not depend on how many matches there are.
type scheduler struct {
	daily, live store.Due // the last of each kind that it has come to
	rescanAt    uptime.Time
}

func (w *World) loadDueMatches() error {
	s := &w.scheduler
	w.ReconcileAfter(0) // each table then does what is due in a step of its own
	if s.rescanAt <= w.Uptime {
		*s = scheduler{rescanAt: w.Uptime.Add(rescanEvery)}
	}
	// After a restart nothing is due in a live match until its players have had time to return.
	nextLive := w.ReturnDeadline()
	if nextLive.Reached(w.Uptime) {
		nextLive = w.loadSome(false, &s.live)
	}
	if next := uptime.Earliest(w.loadSome(true, &s.daily), nextLive, s.rescanAt); next.Reached(w.Uptime) {
		w.schedulerTimer.SetForNextBatch()
	} else {
		w.schedulerTimer.Set(next)
	}
	return nil
}

// loadSome loads a few matches that are due, and returns when to go on.
func (w *World) loadSome(daily bool, last *store.Due) uptime.Time {
	matches := w.Store.NextDue(daily, *last, loadAtOnce)
	for _, due := range matches {
		if due.At > w.Uptime {
			return due.At
		}
		*last = due
		_, _ = w.Table(due.Code) // one that is damaged has been logged
	}
	if len(matches) == loadAtOnce {
		return w.Uptime
	}
	return 0
}
