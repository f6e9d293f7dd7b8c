package main

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
)

// The published scores are measured against these baselines, so changing one makes them out of date. The baselines
// share no code with the computer players, so that tuning those cannot change them.

// random takes any formation and any legal action.
func random(v *engine.View, rng *rand.Rand) engine.Action {
	if v.Phase != engine.PhaseSetup {
		return v.Legal[rng.IntN(len(v.Legal))]
	}
	f := engine.Formation{
		engine.Rock, engine.Rock, engine.Paper, engine.Paper,
		engine.Scissors, engine.Scissors, engine.Dynamite, engine.Captain,
	}
	rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
	return engine.Action{Verb: engine.Setup, Formation: f}
}

// rusher walks the fighter that is nearest to a foe at it, and attacks. Its
// captain stays back, and runs once no fighter can move.
func rusher(v *engine.View, rng *rand.Rand) engine.Action {
	switch v.Phase {
	case engine.PhaseSettle:
		return engine.Action{Verb: engine.Settle, Advance: true}
	case engine.PhaseMove:
		return bestMove(v, rng, func(item engine.Item, move engine.Action) int {
			gap := distanceToFoe(v, move.To)
			switch {
			case !item.Fighter():
				return gap - distanceToFoe(v, move.From) - 100
			case gap >= distanceToFoe(v, move.From):
				return -gap - 10
			}
			return -gap
		})
	}
	return captainBehind(v, rng)
}

// turtle stays within a step of its home, keeps its captain from stepping up to a foe, and attacks only if it has no
// other move.
func turtle(v *engine.View, rng *rand.Rand) engine.Action {
	switch v.Phase {
	case engine.PhaseSettle:
		return engine.Action{Verb: engine.Settle}
	case engine.PhaseMove:
		return bestMove(v, rng, func(item engine.Item, move engine.Action) int {
			switch gap := distanceToFoe(v, move.To); {
			case gap == 0:
				return -100
			case gap == 1 && item == engine.Captain:
				return -50
			}
			return -max(1, distanceToHome(v, move.To))
		})
	}
	return captainBehind(v, rng)
}

// vanguard is the rusher with a captain that fights in front: it starts in the
// front row, walks at the foes as the fighters do, and backs off only from one beside it.
func vanguard(v *engine.View, rng *rand.Rand) engine.Action {
	switch v.Phase {
	case engine.PhaseSettle:
		return engine.Action{Verb: engine.Settle, Advance: true}
	case engine.PhaseMove:
		return bestMove(v, rng, func(item engine.Item, move engine.Action) int {
			switch before, after := distanceToFoe(v, move.From), distanceToFoe(v, move.To); {
			case item == engine.Captain && before == 1 && after > 1:
				return 1
			case item == engine.Dynamite, item == engine.Captain && after < 2:
				return after - 100
			case after >= before:
				return -after - 10
			default:
				return -after
			}
		})
	}
	for {
		if a := random(v, rng); a.Verb != engine.Setup || slices.Index(a.Formation[:], engine.Captain) < 4 {
			return a
		}
	}
}

// captainBehind plays as random does, except that it sets its captain up in the back row.
func captainBehind(v *engine.View, rng *rand.Rand) engine.Action {
	for {
		a := random(v, rng)
		if f := a.Formation; f[0] != engine.Captain && f[1] != engine.Captain && f[2] != engine.Captain && f[3] != engine.Captain {
			return a
		}
	}
}

// bestMove returns any of the moves with the highest score.
func bestMove(v *engine.View, rng *rand.Rand, score func(engine.Item, engine.Action) int) (best engine.Action) {
	bestScore, equals := 0, 0
	for _, move := range v.Legal {
		s := score(v.Figures[v.At(move.From)].Item, move)
		if equals == 0 || s > bestScore {
			bestScore, equals = s, 0
		}
		if s == bestScore {
			if equals++; rng.IntN(equals) == 0 {
				best = move
			}
		}
	}
	return best
}

func distanceToFoe(v *engine.View, stone engine.Stone) int {
	gap, side := engine.StoneCount, v.Mode.Side(v.You)
	for f, figure := range &v.Figures {
		if figure.Stone != engine.NoStone && !side.Has(engine.FigureID(f).Seat()) {
			gap = min(gap, stone.Distance(figure.Stone))
		}
	}
	return gap
}

func distanceToHome(v *engine.View, stone engine.Stone) int {
	gap := engine.StoneCount
	for _, home := range v.Mode.Home(v.You) {
		gap = min(gap, stone.Distance(home))
	}
	return gap
}
