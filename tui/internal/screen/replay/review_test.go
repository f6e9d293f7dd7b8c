package replay_test

import (
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

func TestAReviewLeadsToPlayingOnAndTakingBack(t *testing.T) {
	t.Parallel()
	tuitest.Bubble(t, "a captain walks into a foe", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play("red setup RCSRDPPS", "blue setup RPSRDCPS", "red throw rock", "blue throw scissors",
			"red move c4 d5", "blue move g5 f5", "red move d5 e5", "blue move f5 e5")
		red := tb.Seats[0]
		red.React()
		red.Click("review")
		red.Wait("Move 3.", "was better than", "can attack your captain")
		red.Golden("review.en")

		red.Resize(40, 20)
		red.Wait("was better than", "captain.")
		red.Resize(80, 24)

		red.Click("replay")
		red.Wait("all revealed", "3/4")
		red.Press(tuitest.Left, "p")
		red.Wait("practice", "computer")
		red.React()
		red.Press(tuitest.Tab, tuitest.Enter, tuitest.Enter)
		tuitest.Pass(5 * time.Second)
		before := red.Session.Status().Table
		red.React()
		red.Press("u")
		if after := red.Session.Status().Table; before.View.Seq <= 6 || after.View.Seq != 6 {
			t.Errorf("from action %d, a takeback leads to %d:\n%s", before.View.Seq, after.View.Seq, red.Text())
		}
	})
}
