package master

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
)

// luck is chance as a value. Mixing it with what is being decided gives the same
// number however play got there, so playouts with the same luck differ by little but their first actions.
type luck uint64

func (l luck) mix(key uint64) luck {
	l = (l ^ l>>29 + luck(key)) * 0x9e3779b97f4a7c15
	return (l ^ l>>32) * 0xbf58476d1ce4e5b9
}

// fraction is uniform between 0 and 1.
func (l luck) fraction() float64 { return float64(l>>11) / (1 << 53) }

// winner returns who wins the throw of a tie.
func (l luck) winner(c engine.Clash) engine.Seat {
	low, high := min(c.Attacker.Figure, c.Defender.Figure), max(c.Attacker.Figure, c.Defender.Figure)
	if l.mix(uint64(low)).mix(uint64(high))>>63 == 0 {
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
func (l luck) noise(a engine.Action) float64 {
	key := uint64(a.From)<<16 | uint64(a.To)<<8 | uint64(a.Item)
	if a.Advance {
		key |= 1 << 24
	}
	return gumbels[l.mix(key)>>56]
}

// draw picks the action with the highest score, once each has that much noise.
func (l luck) draw(options []model.Option, noise float64) (drawn engine.Action) {
	best := math.Inf(-1)
	for i := range options {
		o := &options[i]
		if score := o.Score + noise*l.noise(o.Action); score > best {
			drawn, best = o.Action, score
		}
	}
	return drawn
}
