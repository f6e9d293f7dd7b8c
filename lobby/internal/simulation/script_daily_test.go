package simulation

import "testing"

func (w *world) resultsInInboxes() int {
	return w.number(`SELECT count(*) FROM inbox WHERE kind = 'result'`)
}

func TestWhoComesWhileAResultIsStoredIsToldOnce(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := sitDown("duel clock=3d", otter, heron)
		heron.must("leave")
		w.holdCommits()
		otter.send("resign")
		heron.send("join", code)
		w.rest()
		equal(w, "heron sees the end", finished(heron), true)
		equal(w, "results in inboxes", w.resultsInInboxes(), 0)
	})
}
