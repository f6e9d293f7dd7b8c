package motive_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/motive"
)

// Red's paper has won on f4 with nothing to swap for. Blue is to move, and its figure on f5 stands next to it.
const paperShown = `red setup RPSRDCPS, blue setup RPSRDCPS, red throw paper, blue throw rock
	red move c4 d4, blue move g4 f4, red move d4 e4, blue move g5 f5, red move e4 f4, red settle advance`

// weigh returns what a move of blue's says of the figure that makes it.
func weigh(t *testing.T, move string) (clue belief.Odds, fit float64) {
	t.Helper()
	v, w := bottest.Script(t, engine.Duel, paperShown).View(engine.NoSeat), belief.NewWatcher(engine.Duel)
	for i := range v.Events {
		w.See(&v.Events[i])
	}
	w.WeighHunches(v.Alive)
	a, err := engine.ParseAction(move)
	if err != nil {
		t.Fatal(err)
	}
	clues, fit := motive.Weigh(w, &w.Odds, a.From, a.To, v.Quiet, bottest.Rand(1))
	return clues[v.At(a.From)%engine.FiguresPerSeat], fit
}

func TestAttackingAShownPaperSpeaksOfScissors(t *testing.T) {
	clue, fit := weigh(t, "move f5 f4")
	if likelier := clue[engine.Scissors] > clue[engine.Rock]+1 && clue[engine.Scissors] > clue[engine.Captain]+1; !likelier {
		t.Errorf("the clue is %.1f", clue)
	}
	if sensible := fit > 0; !sensible {
		t.Errorf("the fit is %.1f", fit)
	}
}

func TestLeavingAShownPaperSpeaksAgainstScissors(t *testing.T) {
	if clue, _ := weigh(t, "move f5 f6"); clue[engine.Scissors] >= min(clue[engine.Rock], clue[engine.Captain]) {
		t.Errorf("the clue is %.1f", clue)
	}
}
