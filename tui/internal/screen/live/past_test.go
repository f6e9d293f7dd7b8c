package live_test

import (
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func TestLookingBackWhileTheMatchGoesOn(t *testing.T) {
	t.Parallel()
	bubble(t, "keys", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays, []string{"red move c3 d3"})...)
		red := tb.Seats[0]
		red.Press("b")
		red.Wait("move 10 of 11")
		red.Press(up, up, up)
		red.Wait("move 5 of 11", "rock beats", "7 figures", "8 figures")
		tb.Play("blue move h8 g7")
		red.Wait("move 5 of 12", "Your turn!")
		seq := tb.View(0).Seq
		if red.Press("e", tuitest.Tab, down, enter); tb.View(0).Seq != seq || !red.Shows("Choose a figure") {
			t.Errorf("the keys did more than look:\n%s", red.Text())
		}
	})
	bubble(t, "a click, and a throw that cannot wait", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays[:6])...)
		blue := tb.Seats[1]
		blue.Click("Your paper beats")
		blue.Wait("move 8 of 8")
		tb.Play(tuitest.BluffPlays[6])
		blue.Wait("Throw for it")
	})
}

func TestAPlaybackShowsEachClashAndEndsInThePresent(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Client{})
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays)...)
		pass(time.Minute)
		red := tb.Seats[0]
		red.Press("b", "\x1b[H", " ")
		watchFor(t, red, "move 0 of 10", "move 4 of 10", "★ you win", "★ heron wins", "a tie: throw", "Tsu-e-fa!", "won by a throw", "Choose a figure")
	})
}

func TestTheSwapIsAskedOnlyWhenItCanMatter(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play(append(tuitest.DuelPlays, tuitest.BluffPlays[0])...)
		red := tb.Seats[0]
		if red.Press(right, enter); tb.View(0).Phase != engine.PhaseMove {
			t.Fatalf("with nobody fallen:\n%s", red.Text())
		}
		red.Wait("e5: your rock, known to all")
		tb.Play(tuitest.BluffPlays[2:9]...)
		red.Press(enter)
		red.Wait("Swap it in secret?", "to the others it can now be rock or paper")
	})
}
