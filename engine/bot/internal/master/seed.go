package master

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
)

// playoutSeed gives a playout its random numbers. Each number is a hash of the seed and of what is being decided, so
// it does not depend on how play got there. Playouts with the same seed therefore differ by little but their first
// actions, which makes those easier to compare.
type playoutSeed uint64

func (seed playoutSeed) mix(key uint64) playoutSeed {
	seed = (seed ^ seed>>29 + playoutSeed(key)) * 0x9e3779b97f4a7c15
	return (seed ^ seed>>32) * 0xbf58476d1ce4e5b9
}

// fraction is uniform between 0 and 1.
func (seed playoutSeed) fraction() float64 { return float64(seed>>11) / (1 << 53) }

// winner returns who wins the throw of a tie.
func (seed playoutSeed) winner(c engine.Clash) engine.Seat {
	low, high := min(c.Attacker.Figure, c.Defender.Figure), max(c.Attacker.Figure, c.Defender.Figure)
	if seed.mix(uint64(low)).mix(uint64(high))>>63 == 0 {
		return low.Seat()
	}
	return high.Seat()
}

// gumbels are evenly spread samples of the noise which, added to scores, makes
// the highest of them a draw by their probabilities.
var gumbels = func() (all [256]float64) {
	for i := range all {
		all[i] = -math.Log(-math.Log((float64(i) + 0.5) / float64(len(all))))
	}
	return all
}()

// noise returns what is added to an action's score.
func (seed playoutSeed) noise(a engine.Action) float64 {
	key := uint64(a.From)<<16 | uint64(a.To)<<8 | uint64(a.Item)
	if a.Advance {
		key |= 1 << 24
	}
	return gumbels[seed.mix(key)>>56]
}

// draw picks the action with the highest score, once each has that much noise.
func (seed playoutSeed) draw(options []model.Option, noise float64) (drawn engine.Action) {
	best := math.Inf(-1)
	for i := range options {
		o := &options[i]
		if score := o.Score + noise*seed.noise(o.Action); score > best {
			drawn, best = o.Action, score
		}
	}
	return drawn
}
