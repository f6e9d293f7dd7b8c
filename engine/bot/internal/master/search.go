// Package master is the strongest player. It reads the table, takes
// the actions that its policy likes, and tries them on deals drawn from its belief.
package master

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
)

// DrawWorth is what the master plays for in a draw, with a win as 1. It is less than half, so that it presses on.
const DrawWorth = 0.3

const (
	breadth = 8  // candidates at most, which three heats bring down to one
	margin  = 14 // how far behind the policy's best score a candidate may be

	// A heat's budget at full effort. It is divided by one more than the seats still in, as more figures take longer.
	heatPlayouts = 168
	playoutMoves = 3 // after the candidate

	// The search corrects the policy and does not replace it, so that play stays as mixed as training left it.
	trust = 0.003 // the chance of winning that a point of the policy's score stands for
	doubt = 0.1   // and what a point adds to a sum of playouts, so that it decides while they are few
)

// SearchNoise is the noise in the policy's scores that the search starts from. With 1 it would go by their probabilities.
const SearchNoise = 0.7

// candidate is an action that is still in the running.
type candidate struct {
	action          engine.Action
	score           float64
	total, playouts float64
	ties            int // counts the playouts in which it was an attack that tied
}

func (c *candidate) merit() float64 { return (c.total+doubt*c.score)/c.playouts + trust*c.score }

// Best returns the best move or settle of the view's seat, which must owe one.
//
// It drops half of the candidates after each heat. A heat tries them all on the
// same deals with the same luck.
func (m *Mind) Best(rng *rand.Rand, effort float64) engine.Action {
	candidates := m.shortlist(SearchNoise, rng)
	for ; len(candidates) > 1; candidates = candidates[:(len(candidates)+1)/2] {
		for range Scale(heatPlayouts/(m.view.Alive.Len()+1)/len(candidates), effort) {
			d := m.deal(rng)
			for i := range candidates {
				m.addPlayout(&candidates[i], &d)
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(), a.merit()) })
	}
	return candidates[0].action
}

func (m *Mind) addPlayout(c *candidate, d *deal) {
	you, p := m.view.You, m.start(d)
	if p.Play(c.action); p.State.Phase() == engine.PhaseTiebreak {
		throwers := [...]engine.Seat{you, p.State.Waiting().Without(you).First()}
		p.DecideTie(throwers[c.ties%2]) // by turns, which is more even than luck
		c.ties++
	}
	side := m.view.Mode.Side(you)
	m.playOut(d.luck, playoutMoves, side)
	c.total, c.playouts = c.total+m.worth(side, DrawWorth), c.playouts+1
}

// Rate returns the policy's scores for the moves or settles of the view's seat, which must owe one.
func (m *Mind) Rate(rng *rand.Rand) []model.Option {
	d := m.deal(rng)    // the policy looks at none but its own items
	clear(m.surplus[:]) // no playout has had this deal
	m.choice.Rate(m.weights.Policy, &d.state, m.table)
	return m.choice.Options
}

// shortlist returns the policy's favourites, best first once their scores have some noise.
func (m *Mind) shortlist(noise float64, rng *rand.Rand) (candidates []candidate) {
	options, l := m.Rate(rng), luck(rng.Uint64())
	best := slices.MaxFunc(options, func(a, b model.Option) int { return cmp.Compare(a.Score, b.Score) })
	for _, o := range options {
		if o.Score > best.Score-margin {
			candidates = append(candidates, candidate{action: o.Action, score: o.Score + noise*l.noise(o.Action), ties: rng.IntN(2)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[:min(len(candidates), breadth)]
}

// Scale returns the effort's share of a count: at least one, and at most all.
func Scale(count int, effort float64) int {
	if effort > 0 {
		return max(1, int(float64(count)*min(effort, 1)))
	}
	return 1
}
