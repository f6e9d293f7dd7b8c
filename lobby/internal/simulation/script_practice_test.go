package simulation

import (
	"testing"
	"time"

	"tsuefa/engine"
)

// moveAlone starts a duel against the computer, and plays until the client has moved and is to move again.
func (c *client) moveAlone() {
	c.must("new duel clock=30+0 bots=easy")
	for moved := false; !moved || c.table().View.Phase != engine.PhaseMove || !owesAction(c); {
		switch {
		case !owesAction(c):
			c.w.pass(time.Second)
			c.w.rest()
		case c.table().View.Phase == engine.PhaseMove:
			c.must(c.quietMove())
			moved = true
		default:
			c.must(c.w.someAction(c))
		}
	}
}

func TestLinkingKeepsAnAccountThatHasOnlyPractised(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		otter.moveAlone()
		otter.must("takeback")
		moveRound(otter)
		w.pass(5 * time.Second)
		w.rest()
		otter.must("resign")
		otter.refused("account_in_use", "link", heron.must("link").Code)
	})
}

func TestATakebackThatFailsLeavesTheMatchAsItWas(t *testing.T) {
	script(t, func(w *world) {
		otter := w.member("otter")
		otter.moveAlone()
		left := otter.table().Time.Remaining(engine.Red, time.Now())
		w.beginBatch()
		takeback := otter.send("takeback")
		w.setDiskFull(true)
		w.rest()
		equal(w, "the refusal", takeback.refusal(), "storage")
		equal(w, "the match goes on", playing(otter), true)
		equal(w, "red's clock", otter.table().Time.Remaining(engine.Red, time.Now()), left)
	})
}

func TestATournamentAdjournsAMatchThatWasJustTakenBack(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := heron.must("organise swiss duel rounds=2").Code
		otter.must("enter", code)
		heron.must("enter", code)
		otter.moveAlone()
		w.beginBatch()
		otter.send("takeback")
		heron.send("begin", code)
		w.rest()
		w.pass(5 * time.Second)
		w.rest()
		equal(w, "running matches", len(w.stored.running), 2)
		equal(w, "otter's table", otter.table().Code, heron.table().Code)
	})
}
