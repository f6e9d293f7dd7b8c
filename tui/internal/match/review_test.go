package match_test

import (
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

func TestAReviewLeadsToPlayingOnAndTakingBack(t *testing.T) {
	t.Parallel()
	bubble(t, "a captain walks into a foe", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do("red setup RCSRDPPS", "blue setup RPSRDCPS", "red throw rock", "blue throw scissors",
			"red move c4 d5", "blue move g5 f5", "red move d5 e5", "blue move f5 e5")
		red := tb.seats[0]
		red.React()
		red.Click("review")
		red.Wait("Move 3.", "was better than", "can attack your captain")
		red.Golden("review.en")

		red.Resize(40, 20)
		red.Wait("was better than", "captain.")
		red.Resize(80, 24)

		red.Click("replay")
		red.Wait("all revealed", "3/4")
		press(red, left, "p")
		red.Wait("practice", "computer")
		red.React()
		press(red, tuitest.Tab, enter, enter)
		pass(5 * time.Second)
		before := red.Session.Status().Table
		red.React()
		press(red, "u")
		if after := red.Session.Status().Table; before.View.Seq <= 6 || after.View.Seq != 6 {
			t.Errorf("from action %d, a takeback leads to %d:\n%s", before.View.Seq, after.View.Seq, red.Text())
		}
	})
}
