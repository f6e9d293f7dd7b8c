package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

// easyMemory is how many events Easy remembers, for each player still in: a round or two.
const easyMemory = 2

// easy walks its fighters up to the foes and attacks them. It minds its
// captain and the latest clashes, counts nothing, and trusts that nobody swaps.
type easy struct {
	view     *engine.View
	foes     grid.Stones
	recalled [engine.StoneCount]engine.Item
}

func playEasy(v *engine.View, rng *rand.Rand) engine.Action {
	if v.Phase == engine.PhaseSettle {
		return settleEasy(v, rng)
	}
	e := newEasy(v)
	var best engine.Action
	bestScore := -100.0
	for _, move := range v.Legal {
		if score := e.score(move) + 1.5*rng.Float64(); score > bestScore {
			best, bestScore = move, score
		}
	}
	return best
}

// settleEasy mostly forgets that it could swap.
func settleEasy(v *engine.View, rng *rand.Rand) engine.Action {
	a := v.Legal[rng.IntN(len(v.Legal))]
	if a.Item == engine.Dynamite || rng.IntN(2) == 0 {
		a.Item = engine.NoItem
	}
	return a
}

func newEasy(v *engine.View) easy {
	camps := grid.CampsOf(v)
	e := easy{view: v, foes: camps.Foes(v.Mode, v.You)}
	for _, event := range v.Events[max(0, len(v.Events)-easyMemory*v.Alive.Len()):] {
		if f := v.Figures[event.Figure]; event.Kind == engine.EventSettle && f.Stone != engine.NoStone {
			e.recalled[f.Stone] = f.LastSeen
		}
	}
	return e
}

func (e *easy) score(move engine.Action) float64 {
	item := e.view.Figures[e.view.At(move.From)].Item
	before, after := e.foes.DistanceTo(move.From), e.foes.DistanceTo(move.To)
	switch foe := e.recalled[move.To]; {
	case item == engine.Captain && after <= 1:
		return float64(after - 10)
	case item == engine.Captain && before == 1:
		return 2
	case item == engine.Captain:
		return -1
	case item == engine.Dynamite:
		return float64(before-after)/2 - 0.25
	case after > 0:
		return float64(before-after) / 2
	case item.Beats(foe) || foe == engine.Captain:
		return 3
	case foe.Beats(item):
		return -2
	}
	return 1
}
