package live_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// wantEntry opens the menu, checks whether it has the entry with a message's text, and closes it.
func wantEntry(t *testing.T, v *tuitest.Visitor, id string, want bool) {
	t.Helper()
	v.Press("m")
	v.Wait("Back to the board")
	if label := lang.English.T(id); v.Shows("  "+label+" ") != want {
		t.Errorf("the menu should offer %q: %v\n%s", label, want, v.Text())
	}
	v.Press(esc)
}

func TestTheMenuOfALiveTwoOnTwoOffersNothingThatItsSilenceRefuses(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs clock=none", tuitest.Still())
		red := tb.Seats[0]
		tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
		wantEntry(t, red, "pause.talk", false)
		wantEntry(t, red, "pause.wink", true)
		red.Press("t")
		red.Wait("No talk in a")

		pass(time.Minute)
		tb.Play("red resign", "red leave", "red new duel bots=easy")
		wantEntry(t, red, "pause.wink", false)

		tb.Play("yellow resign")
		wantEntry(t, red, "pause.talk", true)
		wantEntry(t, red, "pause.wink", true)
	})
}

func TestTheMenuOffersATakebackOnlyAfterAMove(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		c := tuitest.Still()
		c.Name = "otter"
		v := tuitest.NewServer(t, lobby.Config{}).Visit(c)
		v.Do("new duel bots=easy")
		v.Do("setup DRPSRCPS")
		for pass(5 * time.Second); v.Session.Status().Table.View.Phase == engine.PhaseOpening; pass(5 * time.Second) {
			v.Do("throw rock")
		}
		wantEntry(t, v, "review.take_back", false)
		v.Do("move c4 d5")
		pass(5 * time.Second)
		wantEntry(t, v, "review.take_back", true)
	})
}
