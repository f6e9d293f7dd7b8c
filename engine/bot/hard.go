package bot

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/tactics"
)

// hardPolicyWeight is how much of Normal's rating a point of the policy's score is worth to Hard. It is tuned to put
// Hard's strength between Normal's and Master's.
const hardPolicyWeight = 0.06

// playHard rates as Normal does, but by Master's odds, and adds a part of its policy's scores.
func playHard(v *engine.View, rng *rand.Rand) engine.Action {
	mind := master.Trained().Read(v)
	options := tactics.Rate(v, mind.Belief, rng)
	for _, scored := range mind.Rate(rng) {
		i := slices.IndexFunc(options, func(o tactics.Option) bool { return o.Action == scored.Action })
		options[i].Score += hardPolicyWeight * scored.Score
	}
	return tactics.Best(options, 0.2, rng)
}
