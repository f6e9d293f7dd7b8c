package simulation

import "slices"

func init() { register(durability) }

// durability is that nothing leaves the lobby before it is on the disk.
func durability(w *world) {
	w.always("every commit is synced", func() {
		if w.disk.skippedSync() {
			w.failf("a commit was written, and the lobby has gone on without a sync")
		}
	})
	w.always("nothing is answered or shown before its sync", func() {
		s := &w.step
		firstCallWaits := w.disk.holdsSync() && w.disk.count().done == s.commits.done && len(s.calls)+len(w.waiting) == 1
		if !firstCallWaits || !s.onlyCalls() || w.diskFailed() || w.workers.jobsRun > s.jobsRun {
			return
		}
		if slices.Concat(s.calls, w.waiting)[0].kind() == "Connect" {
			return // the visit is stored in the next batch
		}
		if len(s.calls) > 0 {
			w.failf("%s has its answer", s.calls[0])
		}
		for _, c := range w.clients {
			if len(c.news) > 0 || !sameStatus(&c.before, &c.status) {
				w.failf("%s has %d news, and is %s", c, len(c.news), describe(&c.status))
			}
		}
	})
}
