package tactics

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// analysis is what one seat makes of a position, worked out once for all its options.
type analysis struct {
	state   *engine.State
	seat    engine.Seat
	camps   grid.Camps
	ratings [engine.StoneCount]figureRating // of the figure on each stone
	swaps   float64                         // how often the seat is known to swap

	foes, free, fighters grid.Stones
	captain              engine.Stone
	held                 engine.Tally               // the seat's standing items
	threat               [engine.StoneCount]float64 // of a foe, to the side's captains

	eagerness, pace, guarding float64 // the worth of any attack, step forward and stone beside the captain
}

func analyse(s *engine.State, odds *[engine.MaxFigures]belief.Odds, habits *[engine.MaxSeats]belief.Habits, rng *rand.Rand) *analysis {
	o := &analysis{state: s, seat: s.Waiting().First()}
	for f := range engine.NoFigure {
		if stone := s.Stone(f); stone != engine.NoStone {
			o.camps[f.Seat()] |= grid.Of(stone)
			o.ratings[stone] = rateFigure(odds[f], habits[f.Seat()].Attack(), rng)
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
	o.addThreatsTo(o.captain, 1)
	if partner := o.camps.Taken() &^ o.foes &^ o.camps[o.seat]; partner != 0 {
		o.addThreatsTo(o.likeliestCaptain(partner), threatToPartner)
	}
	o.setAggression()
	return o
}

func (o *analysis) item(stone engine.Stone) engine.Item { return o.state.Item(o.state.At(stone)) }

// addThreatsTo adds to the threat of each foe near a captain.
func (o *analysis) addThreatsTo(captain engine.Stone, care float64) {
	for i, weight := range [...]float64{threatNext, threatNear, threatNear} {
		for stone := range (o.foes & grid.Ring(captain, i+1)).All() {
			o.threat[stone] += care * weight * o.ratings[stone].canAttack
		}
	}
}

func (o *analysis) likeliestCaptain(among grid.Stones) engine.Stone {
	best, bestOdds := among.First(), 0.0
	for stone := range among.All() {
		if odds := o.ratings[stone].odds[engine.Captain] + o.ratings[stone].tiebreak; odds > bestOdds {
			best, bestOdds = stone, odds
		}
	}
	return best
}

func (o *analysis) setAggression() {
	players := o.state.Alive().Len()
	quietShare := float64(o.state.Quiet()) / float64(engine.QuietMovesPerPlayer*players)
	o.eagerness = eagerAny + eagerQuiet*quietShare
	o.pace = paceAny + paceQuiet*quietShare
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
	if o.foes.DistanceTo(o.captain) <= 3 {
		o.guarding = standAlarmed
	}
}
