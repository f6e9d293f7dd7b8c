package simulation

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
)

func (w *world) resultsInInboxes() int {
	return w.number(`SELECT count(*) FROM inbox WHERE kind = 'result'`)
}

func TestWhoComesJustAfterAResultIsToldOnce(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := sitDown("duel clock=3d", otter, heron)
		heron.must("leave")
		w.beginBatch()
		otter.send("resign")
		heron.send("join", code)
		w.rest()
		equal(w, "heron sees the end", finished(heron), true)
		equal(w, "results in inboxes", w.resultsInInboxes(), 0)
	})
}

func TestWhoLeavesJustBeforeAResultIsToldOnce(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		sitDown("duel clock=3d", otter, heron)
		w.beginBatch()
		heron.send("leave")
		otter.send("resign")
		w.rest()
		equal(w, "results in inboxes", w.resultsInInboxes(), 1)
	})
}

func TestADailyChairShowsANameThatChangedMeanwhile(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		code := p[0].must("new ffa3 clock=3d").Code
		w.beginBatch()
		p[1].send("join", code)
		p[0].send("name beaver")
		w.rest()
		equal(w, "the host", p[1].table().Chairs[engine.Red].Name, "beaver")
	})
}

func TestAWriteThatComesJustAfterADeletionIsNoFailureOfTheDisk(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := sitDown("duel clock=3d", otter, heron)
		lines := map[*client]string{}
		for _, line := range []string{"say hello", "follow %s", "pair %s", "block %s", "challenge %s clock=3d", "report %s rude", "play duel clock=1d"} {
			for name, other := range map[string]string{"otter": "heron", "heron": "otter"} {
				window := w.member(name)
				window.must("join", code)
				lines[window] = strings.ReplaceAll(line, "%s", other)
			}
		}
		w.beginBatch()
		otter.send("delete account")
		var calls []*call
		for window, line := range lines {
			calls = append(calls, window.send(line))
		}
		w.rest()
		for _, c := range calls {
			equal(w, c.String()+" blames the disk", c.refusal() == "storage", false)
		}
		equal(w, "heron's match", w.stored.matches[code].result, "aborted")
	})
}

func TestAnEarlySetupStaysSecretAndOutlivesACrash(t *testing.T) {
	script(t, func(w *world) {
		otter, heron, watcher := w.member("otter"), w.member("heron"), w.member("heron")
		code := otter.must("new duel clock=3d").Code
		otter.must("setup CDRRPPSS")
		watcher.must("watch", code)
		equal(w, "what a watcher sees of it", watcher.table().Offered, engine.Formation{})
		w.crash(24 * time.Hour)
		heron.connect().must("join", code)
		equal(w, "the first action", w.stored.matches[code].plays[0].String(), "red setup CDRRPPSS")
	})
}

func TestAVisitTellsAResultThoughTheTableReopensAtOnce(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := sitDown("duel clock=1+0", heron, otter)
		begin(heron, otter)
		moveRound(heron, otter)
		heron.must("Close")
		w.pass(2 * time.Minute)
		w.rest()
		equal(w, "results in inboxes before", w.resultsInInboxes(), 1)
		heron.connect().start("visit", code)
		otter.must("reopen")
		equal(w, "results in inboxes", w.resultsInInboxes(), 0)
	})
}
