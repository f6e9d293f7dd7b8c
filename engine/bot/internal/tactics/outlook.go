package tactics

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// outlook is what one seat makes of a position, worked out once for all its options.
type outlook struct {
	state *engine.State
	seat  engine.Seat
	camps grid.Camps
	looks [engine.StoneCount]look // of the figure on each stone
	swaps float64                 // how often the seat is known to swap

	foes, free, fighters grid.Stones
	captain              engine.Stone
	held                 engine.Tally               // the seat's standing items
	menace               [engine.StoneCount]float64 // of a foe, to the side's captains

	eagerness, pace, guarding float64 // the worth of any attack, step forward and stone beside the captain
}

func newOutlook(s *engine.State, odds *[engine.MaxFigures]belief.Odds, habits *[engine.MaxSeats]belief.Habits, rng *rand.Rand) *outlook {
	o := &outlook{state: s, seat: s.Waiting().First()}
	for f := range engine.NoFigure {
		if stone := s.Stone(f); stone != engine.NoStone {
			o.camps[f.Seat()] |= grid.Of(stone)
			o.looks[stone] = newLook(odds[f], habits[f.Seat()].Attack(), rng)
		}
	}
	o.swaps, o.foes, o.free = habits[o.seat].Swap(), o.camps.Foes(s.Mode(), o.seat), grid.Open(s.Mode())&^o.camps.Taken()
	for stone := range o.camps[o.seat].All() {
		item := o.item(stone)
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
	return o
}

func (o *outlook) item(stone engine.Stone) engine.Item { return o.state.Item(o.state.At(stone)) }

// ward adds to the menace of the foes near a captain.
func (o *outlook) ward(captain engine.Stone, care float64) {
	for i, weight := range [...]float64{menaceNext, menaceNear, menaceNear} {
		for stone := range (o.foes & grid.Ring(captain, i+1)).All() {
			o.menace[stone] += care * weight * o.looks[stone].armed
		}
	}
}

func (o *outlook) likeliestCaptain(among grid.Stones) engine.Stone {
	best, bestOdds := among.First(), 0.0
	for stone := range among.All() {
		if odds := o.looks[stone].odds[engine.Captain] + o.looks[stone].tiebreak; odds > bestOdds {
			best, bestOdds = stone, odds
		}
	}
	return best
}

func (o *outlook) setMood() {
	players := o.state.Alive().Len()
	lull := float64(o.state.Quiet()) / float64(engine.QuietMovesPerPlayer*players)
	o.eagerness = eagerAny + eagerLull*lull
	o.pace = paceAny + paceLull*lull
	if o.state.Mode() != engine.Pairs && players > 2 {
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
