package tactics

import "tsuefa/engine"

// Option is an action with its score, in which a lost fighter is about -1.
type Option struct {
	Action engine.Action
	Score  float64
}

// MaxOptions is the most that a seat can have to choose from.
const MaxOptions = engine.FiguresPerSeat * 6

// Rate appends every move or settle of the seat that is waited for. Each score
// is off by up to the given blur, as luck has it.
func (p *Position) Rate(options []Option, luck Luck, blur float64) []Option {
	o := outlook{Position: p, seat: p.State.Waiting().First()}
	o.survey()
	switch {
	case p.State.Phase() == engine.PhaseSettle && p.headlong.Has(o.seat):
		return append(options, Option{Action: engine.Action{Verb: engine.Settle, Advance: true}})
	case p.State.Phase() == engine.PhaseSettle:
		options, blur = o.settles(options), blur+settleBlur
	case p.headlong.Has(o.seat) && o.fighters.Reach()&(o.free|o.foes) != 0:
		options = o.charges(options)
	default:
		options = o.moves(options)
	}
	for i := range options {
		options[i].Score += blur * luck.Of(options[i].Action).noise()
	}
	return options
}

// Judge is Rate with no luck in it, and with nobody playing headlong.
func (p *Position) Judge(options []Option) []Option {
	o := outlook{Position: p, seat: p.State.Waiting().First()}
	o.survey()
	if p.State.Phase() == engine.PhaseSettle {
		return o.settles(options)
	}
	return o.moves(options)
}

// Best returns the action with the highest score.
func Best(options []Option) engine.Action {
	best := 0
	for i := range options {
		if options[i].Score > options[best].Score {
			best = i
		}
	}
	return options[best].Action
}
