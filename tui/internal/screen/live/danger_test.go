package live_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

// raid ends with blue's figure on e1, next to red's captain on d1. Red's turn is next.
var raid = []string{
	"red setup RPSRCDSP", "blue setup RPSRDCSP", "yellow setup RPSRDCSP", "green setup RPSRDCSP",
	"red throw rock", "blue throw scissors", "yellow throw scissors", "green throw scissors",
	"red move d2 d3", "blue move f2 e1", "yellow move f8 f7", "green move d7 d6",
}

func TestABeginnerIsWarnedAboutTheirCaptain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]tuitest.Client{"en": tuitest.Still(), "40x20": {Width: 40, Height: 20, Guest: true, First: tuitest.Still().First}} {
		bubble(t, name, func(t *testing.T) {
			tb := tuitest.NewTable(t, "pairs clock=none", c)
			red := tb.Seats[0]
			tb.Play(raid[:9]...)
			if red.Shows("Your captain") {
				t.Errorf("a warning comes before the danger:\n%s", red.Text())
			}
			tb.Play(raid[9])
			red.Wait("Your captain can be", "attacked from e1!")
			for _, other := range tb.Seats[1:] {
				if other.Shows("Your captain") {
					t.Errorf("another player is warned:\n%s", other.Text())
				}
			}
			tb.Play(raid[10:]...)
			red.React()
			red.Golden("danger."+name, tb.Code, maskedCode)
			red.Click(map[string]string{"en": "! C !", "40x20": "!C!"}[name])
			red.Wait("Your captain would", "e2.")
			red.Golden("danger.steps."+name, tb.Code, maskedCode)
			red.Press(enter) // the cursor is on the one safe tile
			red.WaitGone("Your captain")
			if at := tb.View(0).Figures[4].Stone.String(); at != "d2" {
				t.Errorf("the captain went to %s", at)
			}
		})
	}
}

func TestTheWarningEndsAfterTenMatches(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		red := tb.Seats[0]
		for finished := range 11 {
			tb.Play("red setup RCPSRDPS", "blue setup SPSRCDRP", "red throw rock", "blue throw scissors", "red move c4 d5", "blue move g5 f5", "red move c5 d6", "blue move f5 e5")
			if red.Shows("Your captain") != (finished < 10) {
				t.Fatalf("after %d matches:\n%s", finished, red.Text())
			}
			tb.Play("red resign", "red rematch", "blue rematch")
		}
	})
}
