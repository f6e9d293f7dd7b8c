package master

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/tactics"
)

// In this share of the playouts the foes answer by Normal's rules of thumb, and in the others by the
// policy. A search that expects only the policy gains nothing against those who play otherwise.
const heuristicShare = 0.65

// How far the rules of thumb are from always making the action that they rate best.
const heuristicMoveNoise, heuristicSettleNoise = 0.2, 0.7

// A foe who rushes attacks whatever it meets, so no bluff works on it. The bonus outweighs any rating.
const rushAttackBonus = 100

// startPlayout begins a playout.
func (m *Mind) startPlayout(d *deal) *Position {
	m.position.State, m.position.Table = d.state, *m.table
	return &m.position
}

// playOut makes some moves, with their settles. Then it estimates the outcome, assuming that the seats in masters go
// on by the policy.
func (m *Mind) playOut(seed playoutSeed, moves int, masters engine.Seats) {
	p := &m.position
	for s := &p.State; ; {
		switch phase := s.Phase(); {
		case phase == engine.PhaseTiebreak:
			p.DecideTie(seed.winner(s.Clash()))
		case phase == engine.PhaseOver || moves == 0:
			m.estimate.Evaluate(m.weights.Value, s, &p.Table, masters)
			return
		default:
			if phase == engine.PhaseMove {
				moves--
			}
			p.Play(m.nextAction(seed.mix(uint64(moves)), seed.fraction()))
		}
	}
}

// nextAction returns the next action of a playout. The foes' skill, between 0 and 1, stays the same all through it.
// In a view that shows everything nobody is a foe.
func (m *Mind) nextAction(seed playoutSeed, skill float64) engine.Action {
	s, t, v := &m.position.State, &m.position.Table, m.view
	seat := s.Waiting().First()
	foe := v.Figures[seat.Figure(0)].Item == engine.NoItem && !v.Mode.Side(seat).Has(v.You)
	rushes := skill < m.table.Habits[seat].Rush()
	if !foe || !rushes && skill >= heuristicShare {
		m.choice.Rate(m.weights.Policy, s, t)
		return seed.draw(m.choice.Options, 1)
	}
	noise := heuristicMoveNoise
	if s.Phase() == engine.PhaseSettle {
		noise = heuristicSettleNoise
	}
	options := m.choice.Options[:0]
	for _, o := range tactics.RateState(s, &t.HeuristicOdds, &t.Habits, rand.New(rand.NewPCG(uint64(seed), 0))) {
		if a := o.Action; rushes && a.Verb == engine.Move && s.At(a.To) != engine.NoFigure && s.Item(s.At(a.From)).Fighter() {
			o.Score += rushAttackBonus
		}
		options = append(options, model.Option{Action: o.Action, Score: o.Score})
	}
	return seed.draw(options, noise)
}

// worth returns what the outcome of the latest playout is worth to a side. One that is out has no part in a draw.
func (m *Mind) worth(side engine.Seats, drawWorth float64) float64 {
	if m.position.State.Alive()&side == 0 {
		return 0
	}
	return m.estimate.Worth(side, drawWorth)
}
