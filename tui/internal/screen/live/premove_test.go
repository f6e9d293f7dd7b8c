package live_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

// afterRedsMove is a two on two in which red has stepped from b2 to b3, and three others are to move.
func afterRedsMove(t *testing.T) (*tuitest.Table, *tuitest.Visitor) {
	tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Still())
	tb.Play("red setup RRPPSSDC", "blue setup RRSSPPDC", "yellow setup RRPPSSDC", "green setup SSPPRRDC",
		"red throw rock", "blue throw scissors", "yellow throw scissors", "green throw scissors", "red move b2 b3")
	tb.Seats[0].React()
	return tb, tb.Seats[0]
}

func redStandsOn(tb *tuitest.Table, name string) bool {
	stone, _ := engine.ParseStone(name)
	return tb.View(0).At(stone).Seat() == engine.Red
}

func TestAMoveEnteredAhead(t *testing.T) {
	t.Parallel()
	others := []string{"blue move f3 f4", "yellow move f8 f7", "green move d7 d6"}
	bubble(t, "is played on the turn", func(t *testing.T) {
		tb, red := afterRedsMove(t)
		red.Wait("enter a move ahead")
		seen, bells := tb.Seats[2].Raw(), red.State().Bells
		red.Press(":", "d2 d3", enter)
		red.Wait("On your turn you play d2 to d3.", "esc take it back")
		if red.Golden("premove.en", tb.Code, "CODE42"); tb.Seats[2].Raw() != seen {
			t.Error("the partner's screen has changed")
		}
		tb.Play(others[0], "blue draw", others[1], others[2])
		if v := tb.View(0); !redStandsOn(tb, "d3") || red.State().Bells != bells || !v.Offers.Has(engine.Blue) {
			t.Errorf("it was not played, or rang, or declined the draw:\n%s", red.Text())
		}
	})
	bubble(t, "stays in hand while others step", func(t *testing.T) {
		tb, red := afterRedsMove(t)
		red.Press(enter)
		red.Wait("Ahead of your turn")
		tb.Play(others[0])
		red.Press(enter)
		red.Wait("On your turn you play")
		if tb.Play(others[1:]...); !tb.View(0).Waiting.Has(engine.Blue) && tb.View(0).Phase == engine.PhaseMove {
			t.Errorf("it was not played:\n%s", red.Text())
		}
	})
	for name, c := range map[string]struct {
		move, keys string
		plays      []string
		told       string
	}{
		"esc":                  {"d2 d3", esc, others, ""},
		"a clash of others":    {"d2 d3", "", []string{"blue move i6 i7", "yellow move i8 i7", "yellow settle stay", others[2]}, "A clash: your move ahead"},
		"a figure on the tile": {"d2 e3", "", []string{"blue move f3 e3", others[1], others[2]}, "That tile has changed"},
		"a resignation":        {"d2 d3", "", []string{"blue resign", others[1], others[2]}, "A player is out"},
	} {
		bubble(t, "is taken back by "+name, func(t *testing.T) {
			tb, red := afterRedsMove(t)
			red.Press(":", c.move, enter, c.keys)
			tb.Play(c.plays...)
			if red.Wait(c.told); !redStandsOn(tb, "d2") || !tb.View(0).Waiting.Has(engine.Red) {
				t.Errorf("it was played:\n%s", red.Text())
			}
		})
	}
	bubble(t, "is confirmed after a burst", func(t *testing.T) {
		_, red := afterRedsMove(t)
		red.Press(enter, "d\r")
		lacks(t, red, "On your turn you play")
		red.Press(enter)
		red.Wait("On your turn you play")
	})
}
