package master

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/search"
	"tsuefa/engine/bot/internal/tactics"
)

// Only a match's latest turns are asked for their motives, which bounds the time that it takes to read.
const ponderedTurns = 80

// Read returns the master's belief about the view's match. Reading is worth
// more than searching, so it is cut short only below a quarter of full effort.
func Read(v *engine.View, effort float64) *reading.Table {
	turns := search.Scale(ponderedTurns, 4*effort)
	return reading.Read(reading.NewReader(&Trained().Reading), v, turns)
}

// deal guesses the items. It returns the luck to play on with.
func deal(v *engine.View, t *reading.Table, rng *rand.Rand) (engine.State, tactics.Luck) {
	return v.Imagine(t.Deal(v, rng)), tactics.Luck(rng.Uint64())
}
