package tactics

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

// outlook is what one seat makes of a position, worked out once for all its options.
type outlook struct {
	*Position
	seat engine.Seat

	foes, free, fighters grid.Stones
	captain              engine.Stone
	held                 engine.Tally               // the seat's standing items
	menace               [engine.MaxFigures]float64 // of a foe, to the side's captains

	eagerness, pace, guarding float64 // the worth of any attack, step forward and stone beside the captain
}

func (o *outlook) survey() {
	s := &o.State
	o.foes, o.free = o.camps.Foes(s.Mode(), o.seat), grid.Open(s.Mode())&^o.camps.Taken()
	for stone := range o.camps[o.seat].All() {
		item := s.Item(s.At(stone))
		o.held[item]++
		if item == engine.Captain {
			o.captain = stone
		} else if item.Fighter() {
			o.fighters |= grid.Of(stone)
		}
	}
	o.ward(o.captain, 1)
	if partner := o.camps.Taken() &^ o.foes &^ o.camps[o.seat]; partner != 0 {
		o.ward(o.likeliestCaptain(partner), wardPartner)
	}
	o.setMood()
}

// ward adds to the menace of the foes near a captain.
func (o *outlook) ward(captain engine.Stone, care float64) {
	for i, weight := range [...]float64{menaceNext, menaceNear, menaceNear} {
		for stone := range (o.foes & grid.Ring(captain, i+1)).All() {
			foe := o.State.At(stone)
			o.menace[foe] += care * weight * o.looks[foe].armed
		}
	}
}

func (o *outlook) likeliestCaptain(among grid.Stones) engine.Stone {
	best, bestOdds := among.First(), 0.0
	for stone := range among.All() {
		if odds := o.looks[o.State.At(stone)].odds[engine.Captain]; odds > bestOdds {
			best, bestOdds = stone, odds
		}
	}
	return best
}

func (o *outlook) setMood() {
	players := o.State.Alive().Len()
	lull := float64(o.State.Quiet()) / float64(engine.QuietMovesPerPlayer*players)
	o.eagerness = eagerAny + eagerLull*lull + o.styles[o.seat].attackBias
	o.pace = paceAny + paceLull*lull
	if o.State.Mode() != engine.Pairs && players > 2 {
		o.eagerness += eagerCrowd
		o.pace += paceCrowd
	} else {
		lead := (o.camps.Taken() &^ o.foes).Len() - o.foes.Len()
		o.pace += paceLead * float64(lead) / engine.FiguresPerSeat
	}
	if o.fighters.Len() == 1 {
		o.eagerness += eagerLast
	}
	o.guarding = standGuard
	if o.foes.Gap(o.captain) <= 3 {
		o.guarding = standAlarmed
	}
}
