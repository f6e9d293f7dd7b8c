package tactics

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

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
	if p.State.Phase() == engine.PhaseSettle {
		options, blur = o.settles(options), blur+settleBlur
	} else {
		options = o.moves(options)
	}
	for i := range options {
		a := &options[i].Action
		key := uint64(a.From)<<16 | uint64(a.To)<<8 | uint64(a.Item)
		if a.Advance {
			key |= 1 << 24
		}
		options[i].Score += blur * luck.Mix(key).noise()
	}
	return options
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

// outlook is what one seat makes of a position, worked out once for all its options.
type outlook struct {
	*Position
	seat                             engine.Seat
	foes, free, fighters             grid.Stones
	captain                          engine.Stone
	held                             engine.Tally // the seat's standing items
	eagerness, pace, guarding, prize float64
	menace                           [engine.MaxFigures]float64 // of a foe, to the side's captains
}

func (o *outlook) survey() {
	p, seat := o.Position, o.seat
	s, mode := &p.State, p.State.Mode()
	o.foes, o.free = p.camps.Foes(mode, seat), grid.Open(mode)&^p.camps.Taken()
	for stone := range p.camps[seat].All() {
		item := s.Item(s.At(stone))
		o.held[item]++
		if item == engine.Captain {
			o.captain = stone
		} else if item.Fighter() {
			o.fighters |= grid.Of(stone)
		}
	}
	o.ward(o.captain, 1)
	o.guarding = standGuard
	if o.foes.Gap(o.captain) <= 3 {
		o.guarding = standGuardAlarmed
	}
	friends := p.camps.Taken() &^ o.foes
	if partner := friends &^ p.camps[seat]; partner != 0 {
		o.ward(p.likeliestCaptain(partner), wardPartner)
	}

	lull := float64(s.Quiet()) / float64(engine.QuietMovesPerPlayer*s.Alive().Len())
	lead := float64(friends.Len()-o.foes.Len()) / engine.FiguresPerSeat
	o.eagerness = eagerAny + eagerLull*lull + p.styles[seat].eagerness
	o.pace = paceAny + paceLull*lull + p.styles[seat].pace
	if mode != engine.Pairs && s.Alive().Len() > 2 {
		o.eagerness, o.pace, o.prize = o.eagerness+eagerCrowd, o.pace+paceCrowd, prizeCrowd
	} else {
		o.eagerness, o.pace = o.eagerness+eagerLead*lead, o.pace+paceLead*lead
	}
	if o.fighters.Len() == 1 {
		o.eagerness += eagerLast
	}
}

// ward adds to the menace of the foes near a captain.
func (o *outlook) ward(captain engine.Stone, care float64) {
	for i, weight := range [...]float64{menaceAt1, menaceAt2, menaceAt3} {
		for stone := range (o.foes & grid.Ring(captain, i+1)).All() {
			foe := o.State.At(stone)
			o.menace[foe] += care * weight * o.looks[foe].armed
		}
	}
}

func (p *Position) likeliestCaptain(among grid.Stones) engine.Stone {
	best, bestOdds := among.First(), 0.0
	for stone := range among.All() {
		if odds := p.looks[p.State.At(stone)].odds[engine.Captain]; odds > bestOdds {
			best, bestOdds = stone, odds
		}
	}
	return best
}
