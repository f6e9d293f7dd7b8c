package match_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestReplay(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := newTable(t, "pairs", still())
		tb.do(pairs(t)...)
		red := tb.seats[0]
		red.Click("replay")
		red.Wait("all revealed", "The figures are set up", "chances")
		press(red, down, down)
		red.Wait("marten attacks d8 from e9")
		press(red, down, down, right)
		red.Wait("otter advances from d2 to d1. A bluff: no swap.")
		press(red, down, down, down, right)
		red.Wait("Swapped for dynamite!")
		press(red, enter, enter)
		red.Wait("as blue saw it", "The figure may have been swapped")
		if red.Shows("dynamite!") {
			t.Error("blue's view shows red's swap")
		}
		press(red, "\x1b[F")
		red.Wait("marten attacks i5")
		press(red, tuitest.Tab)
		red.WaitGone("marten attacks i5")
		press(red, esc)
		red.Wait("rematch")
	})
}
