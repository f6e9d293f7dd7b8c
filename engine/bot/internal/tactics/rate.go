// Package tactics rates a seat's actions by looking one move ahead, with the seat's own items and the odds of all the
// others. Normal plays by these ratings alone, and Master uses them to predict how most players answer.
package tactics

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
)

// Option is an action with its score, in which a lost fighter is about -1.
type Option struct {
	Action engine.Action
	Score  float64
}

// Rate returns every move or settle of the view's seat, which must owe one.
func Rate(v *engine.View, b *belief.Belief, rng *rand.Rand) []Option {
	state := v.Imagine(belief.Items(v))
	return RateState(&state, &b.Odds, &b.Habits, rng)
}

// RateState is Rate for the seat that a state waits for. It reads no other seat's items.
func RateState(s *engine.State, odds *[engine.MaxFigures]belief.Odds, habits *[engine.MaxSeats]belief.Habits, rng *rand.Rand) []Option {
	o, options := analyse(s, odds, habits, rng), make([]Option, 0, 4*engine.FiguresPerSeat)
	if s.Phase() == engine.PhaseSettle {
		return o.settles(options)
	}
	return o.moves(options)
}

// Best returns the action with the highest score, once each score is off by up to the noise.
func Best(options []Option, noise float64, rng *rand.Rand) engine.Action {
	if options[0].Action.Verb == engine.Settle {
		noise += settleNoise
	}
	best := 0
	for i := range options {
		if options[i].Score += noise * (2*rng.Float64() - 1); options[i].Score > options[best].Score {
			best = i
		}
	}
	return options[best].Action
}
