// Package master is the strongest player. It reads the table, takes the actions
// that its policy likes, and tries them on deals drawn from its belief.
package master

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/search"
)

// What the master plays for, in training and in its search. A win is worth 1.
const (
	DrawWorth = 0.3 // less than half, so that it presses on
	Secrecy   = 0.1 // the cost of the table's being sure of its captain
)

// A heat's budget at full effort, divided by the seats still in, as more seats
// make longer rounds. Three heats bring eight candidates down to one.
const (
	heatPlayouts = 160
	heatSketches = 1000
	breadth      = 8
)

const (
	margin = 7     // how far behind the policy's best score a candidate may be
	trust  = 0.004 // the chance of winning that a point of that score stands for
	doubt  = 0.2   // and what it adds to a sum of trials, so that it decides while they are few

	// The noise in the scores, where 1 draws by the policy's own probabilities.
	// A swap needs the most, as one that the foes could work out is worth little.
	moveWhim, settleWhim = 0.3, 1
)

// candidate is an action that is still in the running.
type candidate struct {
	action             engine.Action
	score              float64
	playouts, sketches trials
}

type trials struct{ total, count float64 }

func (t *trials) add(worth float64) { t.total, t.count = t.total+worth, t.count+1 }

// merit blends two judges, which err in different ways: together they beat either alone.
func (c *candidate) merit(sketchShare float64) float64 {
	mean := func(t trials) float64 { return (t.total + doubt*c.score) / t.count }
	return (1-sketchShare)*mean(c.playouts) + sketchShare*mean(c.sketches) + trust*c.score
}

// Formation draws a formation from the policy.
func Formation(mode engine.Mode, rng *rand.Rand) engine.Formation {
	var c policy.Choice
	c.RateFormations(&Trained().Policy, mode, rng)
	return c.Options[c.Draw(rng)].Action.Formation
}

// Best returns the best move or settle of the view's seat, which must owe one.
//
// It drops half of the candidates after each heat. A heat tries them all on the
// same deals with the same luck.
func Best(v *engine.View, rng *rand.Rand, effort float64) engine.Action {
	m := &mind{weights: Trained(), view: v, table: Read(v, effort), masters: v.Mode.Side(v.You)}
	candidates, dealer := m.shortlist(rng), search.NewDealer(v, &m.table.Belief)
	for share := m.sketchShare(); len(candidates) > 1; candidates = candidates[:(len(candidates)+1)/2] {
		parts := v.Alive.Len() * len(candidates)
		for range search.Scale(heatPlayouts/parts, effort) {
			m.try(candidates, rng)
		}
		for range search.Scale(heatSketches/parts, effort) {
			m.sketch(dealer, candidates, rng)
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(share), a.merit(share)) })
	}
	return candidates[0].action
}

// shortlist returns the policy's favourites, with some whim so that it is not predictable.
func (m *mind) shortlist(rng *rand.Rand) (candidates []candidate) {
	state, luck := deal(m.view, m.table, rng) // the policy looks at none but its own items
	m.choice.Rate(&m.weights.Policy, &state, m.table)
	noise := moveWhim
	if state.Phase() == engine.PhaseSettle {
		noise = settleWhim
	}
	for _, o := range m.choice.Options {
		candidates = append(candidates, candidate{action: o.Action, score: o.Score + noise*whim(o.Action, luck)})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	least := candidates[0].score - margin
	return slices.DeleteFunc(candidates[:min(len(candidates), breadth)], func(c candidate) bool { return c.score < least })
}
