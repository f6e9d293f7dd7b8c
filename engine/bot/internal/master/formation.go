package master

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
)

// Choosing among a few random formations keeps every one possible.
const formationsCompared = 6

// formationNoise is the chance of winning that a formation needs to be e times as likely as another.
const formationNoise = 0.03

// Formation draws a formation for a seat, by how the value expects it to fare against random ones.
func (w *Weights) Formation(mode engine.Mode, seat engine.Seat, rng *rand.Rand) (best engine.Formation) {
	var items [engine.MaxSeats]engine.Formation
	for other := range mode.Seats().All() {
		items[other] = RandomFormation(rng)
	}
	var estimate model.Estimate
	table, side, top := w.NewTable(mode), mode.Side(seat), math.Inf(-1)
	first := engine.Seat(rng.IntN(mode.Seats().Len()))
	for range formationsCompared {
		items[seat] = RandomFormation(rng)
		state := opening(mode, items, first)
		estimate.Evaluate(w.Value, &state, table, side)
		if score := estimate.Worth(side, DrawWorth) - formationNoise*math.Log(rng.ExpFloat64()); score > top {
			best, top = items[seat], score
		}
	}
	return best
}

// RandomFormation returns any of the 5,040 formations.
func RandomFormation(rng *rand.Rand) engine.Formation {
	f := engine.Formation{
		engine.Rock, engine.Rock, engine.Paper, engine.Paper,
		engine.Scissors, engine.Scissors, engine.Dynamite, engine.Captain,
	}
	rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
	return f
}

// opening returns the state before the first move. None of its actions can be refused.
func opening(mode engine.Mode, items [engine.MaxSeats]engine.Formation, first engine.Seat) engine.State {
	state := engine.NewState(mode)
	for seat := range mode.Seats().All() {
		_ = state.Apply(seat, engine.Action{Verb: engine.Setup, Formation: items[seat]})
	}
	_ = state.Apply(first, engine.Action{Verb: engine.Throw, Item: engine.Paper})
	for seat := range mode.Seats().Without(first).All() {
		_ = state.Apply(seat, engine.Action{Verb: engine.Throw, Item: engine.Rock})
	}
	return state
}
