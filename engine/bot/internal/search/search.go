// Package search judges actions and positions by playing them out on deals
// drawn from the belief.
package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/tactics"
)

const (
	heatPlayouts = 640 // at full effort; three heats bring eight candidates down to one
	breadth      = 8
	horizon      = 4 // rounds in a playout
)

const (
	margin      = 3.5   // how far behind the best one-move score a candidate may be
	trust       = 0.035 // the chance of winning that a point of that score stands for
	rootBlur    = 0.1
	settleBlur  = 1.5 // a swap that the foes could work out would be worth less than the playouts think
	playoutBlur = 0.45
)

// candidate is an action that is still in the running.
type candidate struct {
	tactics.Option
	total, playouts float64
}

// merit leans on the one-move score, which decides when the playouts see no difference.
func (c *candidate) merit(lean float64) float64 { return c.total/c.playouts + lean*c.Score }

// Best returns the best move or settle of the view's seat, which must owe one.
//
// It takes the actions that look best one move ahead, and drops half of them
// after each heat. A heat tries them all on the same deals with the same luck.
func Best(v *engine.View, rng *rand.Rand, effort float64) engine.Action {
	b := belief.Read(v)
	d, blur := Dealer{v, b, tactics.New(v, b)}, rootBlur
	if v.Phase == engine.PhaseSettle {
		blur = settleBlur
	}
	candidates := shortlist(d.position.Rate(nil, tactics.Luck(rng.Uint64()), blur))
	lean := trust * math.Sqrt(heatPlayouts/float64(Scale(heatPlayouts, effort))) // fewer playouts say less
	for len(candidates) > 1 {
		for range Scale(heatPlayouts/len(candidates), effort) {
			dealt, luck := d.Deal(rng)
			for i := range candidates {
				c := &candidates[i]
				c.total += Try(&dealt, c.Action, luck)[v.You]
				c.playouts++
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(lean), a.merit(lean)) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].Action
}

func shortlist(options []tactics.Option) (candidates []candidate) {
	slices.SortStableFunc(options, func(a, b tactics.Option) int { return cmp.Compare(b.Score, a.Score) })
	for _, option := range options[:min(len(options), breadth)] {
		if option.Score > options[0].Score-margin {
			candidates = append(candidates, candidate{Option: option})
		}
	}
	return candidates
}
