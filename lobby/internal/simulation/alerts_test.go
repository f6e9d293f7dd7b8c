package simulation

import (
	"slices"
	"strings"
	"time"
)

func init() { register(alerts) }

// hostKnows is what one receiver of alerts has been told about the disk in this run.
type hostKnows struct {
	failing   bool
	commits   int // that were done when it was told so, at least
	failures  int // of tries, in a row
	busyUntil time.Time
}

// alerts tell the host of each report, and of a disk that fails, once until that changes.
func alerts(w *world) {
	reports := map[int64]map[string]*cause{} // by number and receiver
	known := map[string]*hostKnows{}
	var failedBefore int    // commits, before this run
	var refusedAt time.Time // of the first command since the disk has become full

	w.onCommit("a report is stored", func(changes []change) {
		for _, c := range changes {
			if c.table != "reports" {
				continue
			}
			if reports[c.id()] == nil {
				reports[c.id()] = map[string]*cause{"alert 1": {}, "alert 2": {}}
				for _, report := range reports[c.id()] {
					report.arise(w)
				}
			}
			for _, report := range reports[c.id()] {
				report.set(w, !c.deleted && column[int64](w, c, "closed") == 0)
			}
		}
	})
	w.onStop(func() {
		clear(known)
		failedBefore, refusedAt = w.disk.count().failed, time.Time{}
	})
	w.onSend("the host is told of an open report, and once", func(t *try) {
		if t.Alert == nil {
			return
		}
		entry(known, t.receiver).busyUntil = slices.MaxFunc([]time.Time{t.ends, entry(known, t.receiver).busyUntil}, time.Time.Compare)
		for _, r := range t.Alert.Reports {
			if reports[r.Number] == nil {
				w.failf("there is no report %d", r.Number)
			}
			reports[r.Number][t.receiver].tell(w, t, r, true)
			w.covered.other["alerts of reports"]++
		}
	})
	w.onSend("the host is told of a failing disk once, until that changes", func(t *try) {
		if t.Alert == nil || t.Alert.Problem == "" {
			return
		}
		k, failing, commits := entry(known, t.receiver), t.Alert.Cause != "", w.disk.count()
		switch {
		case t.Alert.Problem != "storage_failing" || commits.failed == failedBefore:
			w.failf("%s is told of %+v, and no write has failed", t.receiver, t.Alert)
		case failing == k.failing:
			w.failf("%s knows already that the disk fails: %v", t.receiver, failing)
		case !failing && commits.done == k.commits:
			w.failf("%s is told that the disk works, and nothing has been written", t.receiver)
		case t.failure != nil:
			k.failures++
		default:
			k.failing, k.commits, k.failures = failing, w.step.commits.done, 0
			w.covered.other["alerts of the disk"]++
		}
	})
	w.atRest("the host is told that the disk is full, and that it has room again", func() {
		if !w.disk.isFull() {
			refusedAt = time.Time{}
		} else if refusedAt.IsZero() && slices.ContainsFunc(w.step.calls, func(c *call) bool { return c.refusal() == "storage" }) {
			refusedAt = time.Now()
		}
		for _, name := range w.receivers.names {
			if !strings.HasPrefix(name, "alert") {
				continue
			}
			k := entry(known, name)
			if time.Since(k.busyUntil) <= pauseAfter(k.failures) {
				continue
			}
			if !refusedAt.IsZero() && !k.failing || k.failing && w.calmFor(time.Minute+toldWithin) && !w.disk.isFull() {
				w.failf("%s believes that it fails: %v", name, k.failing)
			}
		}
	})
}
