package replay_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestReplay(t *testing.T) {
	t.Parallel()
	tuitest.Bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)...)
		red := tb.Seats[0]
		red.Click("replay")
		red.Wait("all revealed", "The figures are set up", "Chances")
		red.Press(tuitest.Down, tuitest.Down)
		red.Wait("marten attacks d8 from e9")
		red.Press(tuitest.Down, tuitest.Down, tuitest.Right)
		red.Wait("otter advances from d2 to d1. A bluff: no swap.")
		red.Press(tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Right)
		red.Wait("Swapped for dynamite!")
		red.Press("c")
		red.Wait("Who has what", "dynamite ")
		red.Press("c")
		red.Press(tuitest.Enter, tuitest.Enter)
		red.Wait("as blue saw it", "The figure may have been swapped")
		if red.Shows("dynamite!") {
			t.Error("blue's view shows red's swap")
		}
		red.Press("\x1b[F")
		red.Wait("marten attacks i5")
		red.Press(tuitest.Tab)
		red.WaitGone("marten attacks i5")
		red.Press(tuitest.Esc)
		red.Wait("rematch")
	})
}
