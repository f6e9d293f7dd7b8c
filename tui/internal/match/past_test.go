package match_test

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
		tb := newTable(t, "duel clock=none", still())
		tb.do(slices.Concat(duel, bluff, []string{"red move c3 d3"})...)
		red := tb.seats[0]
		press(red, "b")
		red.Wait("move 10 of 11")
		press(red, up, up, up)
		red.Wait("move 5 of 11", "rock beats", "has RR PP S D C")
		tb.do("blue move h8 g7")
		red.Wait("move 5 of 12", "Your turn!")
		seq := tb.view(0).Seq
		if press(red, "e", tuitest.Tab, down, enter); tb.view(0).Seq != seq || !red.Shows("Choose a figure") {
			t.Errorf("the keys did more than look:\n%s", red.Text())
		}
	})
	bubble(t, "a click, and a throw that cannot wait", func(t *testing.T) {
		tb := newTable(t, "duel clock=none", still())
		tb.do(slices.Concat(duel, bluff[:6])...)
		blue := tb.seats[1]
		blue.Click("paper beats")
		blue.Wait("move 8 of 8")
		tb.do(bluff[6])
		blue.Wait("Throw for it")
	})
}

func TestAPlaybackShowsEachClashAndEndsInThePresent(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel clock=none", tuitest.Client{})
		tb.do(slices.Concat(duel, bluff)...)
		pass(time.Minute)
		red := tb.seats[0]
		press(red, "b", "\x1b[H", " ")
		watchFor(t, red, "move 0 of 10", "move 4 of 10", "★ you win", "★ heron wins", "a tie: throw", "Tsu-e-fa!", "won by a throw", "Choose a figure")
	})
}

func TestTheSwapIsAskedOnlyWhenItCanMatter(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel clock=none", still())
		tb.do(append(duel, bluff[0])...)
		red := tb.seats[0]
		if press(red, right, enter); tb.view(0).Phase != engine.PhaseMove {
			t.Fatalf("with nobody fallen:\n%s", red.Text())
		}
		red.Wait("e5 is known to all")
		tb.do(bluff[2:9]...)
		press(red, enter)
		red.Wait("Swap it in secret?", "to the others it can now be rock or paper")
	})
}
