package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/tactics"
)

// Normal undervalues each step but its captain's by up to this much. So it is sloppy in placing its figures and a
// little rash, but it misses no sure attack. The value is tuned to put its strength between Easy's and Hard's.
const normalSloppiness = 4

func playNormal(v *engine.View, rng *rand.Rand) engine.Action {
	options := tactics.Rate(v, belief.Read(v), rng)
	for i := range options {
		if o := &options[i]; o.Action.Verb == engine.Move && v.At(o.Action.To) == engine.NoFigure &&
			v.Figures[v.At(o.Action.From)].Item != engine.Captain {
			o.Score += normalSloppiness * (0.15 - rng.Float64())
		}
	}
	return tactics.Best(options, 0.25, rng)
}
