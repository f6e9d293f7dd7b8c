package master

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/tactics"
)

// In this share of the playouts the foes answer by Normal's rules of thumb, and in the others by the
// policy. A search that expects only the policy gains nothing against those who play otherwise.
const thumbShare = 0.65

// How far the rules of thumb are from always making the action that they rate best.
const thumbMoveNoise, thumbSettleNoise = 0.2, 0.7

// A foe who runs headlong attacks whatever it meets, so no bluff works on it. This outweighs any rating.
const headlongAttack = 100

// start begins a playout.
func (m *Mind) start(d *deal) *Position {
	m.position.State, m.position.Table = d.state, *m.table
	return &m.position
}

// playOut makes some moves, with their settles. Then it foresees the outcome, if the masters go on by the policy.
func (m *Mind) playOut(l luck, moves int, masters engine.Seats) {
	p := &m.position
	for s := &p.State; ; {
		switch phase := s.Phase(); {
		case phase == engine.PhaseTiebreak:
			p.DecideTie(l.winner(s.Clash()))
		case phase == engine.PhaseOver || moves == 0:
			m.estimate.Judge(m.weights.Value, s, &p.Table, masters)
			return
		default:
			if phase == engine.PhaseMove {
				moves--
			}
			p.Play(m.answer(l.mix(uint64(moves)), l.fraction()))
		}
	}
}

// answer returns the next action of a playout. The foes' skill, between 0 and 1, stays the same all through it.
// In a view that shows everything nobody is a foe.
func (m *Mind) answer(l luck, skill float64) engine.Action {
	s, t, v := &m.position.State, &m.position.Table, m.view
	seat := s.Waiting().First()
	foe := v.Figures[seat.Figure(0)].Item == engine.NoItem && !v.Mode.Side(seat).Has(v.You)
	headlong := skill < m.table.Habits[seat].Headlong()
	if !foe || !headlong && skill >= thumbShare {
		m.choice.Rate(m.weights.Policy, s, t)
		return l.draw(m.choice.Options, 1)
	}
	noise := thumbMoveNoise
	if s.Phase() == engine.PhaseSettle {
		noise = thumbSettleNoise
	}
	options := m.choice.Options[:0]
	for _, o := range tactics.RateState(s, &t.Naive, &t.Habits, rand.New(rand.NewPCG(uint64(l), 0))) {
		if a := o.Action; headlong && a.Verb == engine.Move && s.At(a.To) != engine.NoFigure && s.Item(s.At(a.From)).Fighter() {
			o.Score += headlongAttack
		}
		options = append(options, model.Option{Action: o.Action, Score: o.Score})
	}
	return l.draw(options, noise)
}

// worth returns what the outcome of the latest playout is worth to a side. One that is out has no part in a draw.
func (m *Mind) worth(side engine.Seats, drawWorth float64) float64 {
	if m.position.State.Alive()&side == 0 {
		return 0
	}
	return m.estimate.Worth(side, drawWorth)
}
