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
	maxCandidates = 8  // candidates at most
	maxScoreGap   = 14 // how far behind the policy's best score a candidate may be

	// The most playouts at full effort. It is divided by one more than the seats still in, as more figures take longer.
	maxPlayouts  = 1260
	playoutMoves = 3 // after the candidate

	// The higher this is, the sooner the search gives up a candidate. It sets the mean time to think.
	playoutCost = 5.5
)

// SearchNoise is the noise in the policy's scores that the search starts from. With 1 it would go by their probabilities.
const SearchNoise = 0.7

// Best returns the best move or settle of the view's seat, which must owe one.
//
// It tries all candidates on the same deals with the same seed. It drops one once more
// playouts are unlikely to gain much, so it thinks longest where the choice is close and matters.
func (m *Mind) Best(rng *rand.Rand, effort float64) engine.Action {
	candidates := m.shortlist(SearchNoise, rng)
	budget := Scale(maxPlayouts/(m.view.Alive.Len()+1), effort)
	price := playoutCost / float64(budget*budget) // of a playout, as a chance of winning
	for spent := 0; spent < budget && len(candidates) > 1; {
		d := m.deal(rng)
		for i := range candidates {
			m.addPlayout(&candidates[i], &d)
		}
		spent += len(candidates)
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.rating(), a.rating()) })
		best := &candidates[0]
		rivals := slices.DeleteFunc(candidates[1:], func(c candidate) bool { return c.expectedGain(best) < price*float64(len(c.worths)) })
		candidates = candidates[:1+len(rivals)]
	}
	return candidates[0].action
}

func (m *Mind) addPlayout(c *candidate, d *deal) {
	you, p := m.view.You, m.startPlayout(d)
	if p.Play(c.action); p.State.Phase() == engine.PhaseTiebreak {
		throwers := [...]engine.Seat{you, p.State.Waiting().Without(you).First()}
		p.DecideTie(throwers[c.ties%2]) // by turns, which is more even than luck
		c.ties++
	}
	side := m.view.Mode.Side(you)
	m.playOut(d.seed, playoutMoves, side)
	c.add(m.worth(side, DrawWorth))
}

// Rate returns the policy's scores for the moves or settles of the view's seat, which must owe one.
func (m *Mind) Rate(rng *rand.Rand) []model.Option {
	d := m.deal(rng)      // the policy looks at none but its own items
	clear(m.overdealt[:]) // no playout has had this deal
	m.choice.Rate(m.weights.Policy, &d.state, m.table)
	return m.choice.Options
}

// shortlist returns the policy's favourites, best first once their scores have some noise.
func (m *Mind) shortlist(noise float64, rng *rand.Rand) (candidates []candidate) {
	options, seed := m.Rate(rng), playoutSeed(rng.Uint64())
	best := slices.MaxFunc(options, func(a, b model.Option) int { return cmp.Compare(a.Score, b.Score) })
	for _, o := range options {
		if o.Score > best.Score-maxScoreGap {
			candidates = append(candidates, candidate{action: o.Action, score: o.Score + noise*seed.noise(o.Action), ties: rng.IntN(2)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[:min(len(candidates), maxCandidates)]
}

// Scale returns the effort's share of a count: at least one, and at most all.
func Scale(count int, effort float64) int {
	if effort > 0 {
		return max(1, int(float64(count)*min(effort, 1)))
	}
	return 1
}
