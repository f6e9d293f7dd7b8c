package master

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
	"tsuefa/engine/bot/internal/value"
)

// playoutCare scales the policy's scores in a playout, as the master errs less than its policy does.
const playoutCare = 1.5

// mind thinks about one view. It serves one goroutine.
type mind struct {
	weights *Weights
	view    *engine.View
	table   *reading.Table
	masters engine.Seats // who plays by the policy; the mimic stands in for the others

	position position
	choice   policy.Choice
	estimate value.Estimate
}

// try plays each candidate out on one deal, up to the seat's next turn but one.
func (m *mind) try(candidates []candidate, rng *rand.Rand) {
	you, p := m.view.You, &m.position
	state, luck := deal(m.view, m.table, rng)
	exposure, round := m.table.Exposure(&state, you), state.Alive().Len()
	moves := 2*round - 1
	if state.Phase() == engine.PhaseSettle {
		moves = round + reading.Wait(&state, you)
	}
	for i := range candidates {
		p.state, p.table = state, *m.table
		p.play(candidates[i].action, luck)
		outcome := m.playOut(p, luck, moves)
		worth := outcome.Worth(state.Mode().Side(you), DrawWorth)
		if p.state.Alive().Has(you) && p.state.Phase() != engine.PhaseOver {
			worth -= Secrecy * (p.table.Exposure(&p.state, you) - exposure)
		}
		candidates[i].playouts.add(worth)
	}
}

// playOut plays on for some moves and the settle after them, and foresees the outcome from there.
func (m *mind) playOut(p *position, luck tactics.Luck, moves int) value.Outcome {
	s := &p.state
	for s.Phase() == engine.PhaseSettle || s.Phase() == engine.PhaseMove && moves > 0 {
		if s.Phase() == engine.PhaseMove {
			moves--
		}
		net, care := &m.weights.Mimic, 1.0
		if m.masters.Has(s.Waiting().First()) {
			net, care = &m.weights.Policy, playoutCare
		}
		m.choice.Rate(net, s, &p.table)
		p.play(draw(m.choice.Options, care, luck.Mix(uint64(moves))), luck)
	}
	if s.Phase() == engine.PhaseOver {
		return value.Final(s)
	}
	m.estimate.Judge(&m.weights.Value, s, &p.table, m.masters)
	return m.estimate.Outcome
}

// gumbels are evenly spread samples of the noise which, added to scores, makes
// the highest of them a draw by their probabilities.
var gumbels = func() (all [256]float64) {
	for i := range all {
		all[i] = -math.Log(-math.Log((float64(i) + 0.5) / float64(len(all))))
	}
	return all
}()

// whim is an action's noise. It hangs on the action and not on the position, so
// playouts with the same luck differ by little but their first moves.
func whim(a engine.Action, luck tactics.Luck) float64 { return gumbels[luck.Of(a)>>56] }

// draw picks an action by its probability, once the scores are scaled by the care.
func draw(options []policy.Option, care float64, luck tactics.Luck) (drawn engine.Action) {
	best := math.Inf(-1)
	for i := range options {
		o := &options[i]
		if score := care*o.Score + whim(o.Action, luck); score > best {
			drawn, best = o.Action, score
		}
	}
	return drawn
}
