package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
)

// Advice is a hint: what to do, and why.
type Advice struct {
	Action engine.Action
	Effect
}

// Hint returns what Master would play in the view's seat, or false if the seat
// owes no action. It never advises a draw, nor a captain in the front row.
func Hint(v *engine.View, rng *rand.Rand, effort float64) (Advice, bool) {
	if !v.Waiting.Has(v.You) {
		return Advice{}, false
	}
	if v.Phase == engine.PhaseSetup {
		return Advice{engine.Action{Verb: engine.Setup, Formation: ShelteredFormation(v.Mode, v.You, rng)}, bareEffect(WhyFormation)}, true
	}
	a := play(Master, v, rng, effort)
	return Advice{a, Describe(v, a)}, true
}
