// Package tactics rates a seat's actions by looking one move ahead, with the
// seat's own items and the public odds of all the others. It is Normal's whole
// mind, and it plays every seat in Hard's playouts. As it never reads another
// seat's items, nobody in a playout acts on what only the deal knows.
package tactics

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// Position is a state with what the table believes about it. It is a plain
// value: copy it to try something out. Playing it allocates nothing.
type Position struct {
	State engine.State

	camps    grid.Camps
	looks    [engine.MaxFigures]look
	styles   [engine.MaxSeats]style
	unseen   [engine.MaxSeats]engine.Tally // the items of the figures that were never shown
	headlong engine.Seats                  // who has been cast as simply charging
}

// New returns the view's position, holding only the items that the view shows.
func New(v *engine.View, b *belief.Belief) *Position {
	p := &Position{camps: grid.CampsOf(v)}
	var items [engine.MaxSeats]engine.Formation
	for seat := range v.Alive.All() {
		p.styles[seat], p.unseen[seat] = styleOf(b.Habits[seat], seat == v.You), b.Unseen(seat)
		for place := range engine.FiguresPerSeat {
			f := seat.Figure(place)
			items[seat][place] = v.Figures[f].Item
			p.looks[f].seen = v.Figures[f].LastSeen != engine.NoItem
			p.setOdds(f, b.Odds[f])
		}
	}
	p.State = v.Imagine(items)
	return p
}

// Set makes it a state's position, as the seat that is waited for sees it. It is
// cheaper than New, and fills in only what Judge needs.
func (p *Position) Set(s *engine.State, camps grid.Camps, odds *[engine.MaxFigures]belief.Odds, habits *[engine.MaxSeats]belief.Habits) {
	p.State, p.camps = *s, camps
	mover := s.Waiting().First()
	for seat := range s.Alive().All() {
		p.styles[seat] = style{attacks: habits[seat].Attack(), swaps: habits[seat].Swap()}
		for stone := range camps[seat].All() {
			if f := s.At(stone); seat == mover {
				p.looks[f].odds = odds[f]
			} else {
				p.setOdds(f, odds[f])
			}
		}
	}
}

// Odds returns what the table believes a figure to be.
func (p *Position) Odds(f engine.FigureID) *belief.Odds { return &p.looks[f].odds }

// Play applies one of the actions that Rate lists, and leaves a tie to luck.
func (p *Position) Play(a engine.Action, luck Luck) {
	s, seat := &p.State, p.State.Waiting().First()
	switch {
	case a.Verb == engine.Settle:
		winner := s.Clash().Winner()
		p.doubt(winner.Figure, winner.Item)
		p.apply(seat, a)
	case s.At(a.To) == engine.NoFigure:
		p.apply(seat, a)
		p.camps[seat] ^= grid.Of(a.From) | grid.Of(a.To)
		return
	default:
		p.show(s.At(a.From))
		p.show(s.At(a.To))
		p.apply(seat, a)
		p.BreakTie(luck)
	}
	p.findCamps()
}

// BreakTie gives a tiebreak, if one is under way, to either owner.
func (p *Position) BreakTie(luck Luck) {
	if p.State.Phase() != engine.PhaseTiebreak {
		return
	}
	BreakTie(&p.State, luck)
	p.findCamps()
}

// apply has no use for a refusal: the tests hold Rate to the engine's legal actions.
func (p *Position) apply(seat engine.Seat, a engine.Action) { _ = p.State.Apply(seat, a) }

func (p *Position) findCamps() {
	for seat := range p.camps {
		var camp grid.Stones
		for place := range engine.FiguresPerSeat {
			camp |= grid.Of(p.State.Stone(engine.Seat(seat).Figure(place)))
		}
		p.camps[seat] = camp &^ grid.Of(engine.NoStone)
	}
}

// show makes a figure's item public. It is a quick stand-in for the exact
// belief: the seat's unseen figures just become less likely to be the same.
func (p *Position) show(f engine.FigureID) {
	item, seat := p.State.Item(f), f.Seat()
	p.setOdds(f, belief.Sure(item))
	if p.looks[f].seen {
		return
	}
	p.looks[f].seen = true
	left := &p.unseen[seat][item]
	*left--
	for stone := range p.camps[seat].All() {
		if other := p.State.At(stone); !p.looks[other].seen {
			odds := p.looks[other].odds
			lost := odds[item] / float64(*left+1)
			odds[item] -= lost
			scale := 1 / max(1-lost, 1e-9)
			for i := range odds {
				odds[i] *= scale
			}
			p.setOdds(other, odds)
		}
	}
}

// doubt spreads a winner's odds over the items that it may be swapped for.
func (p *Position) doubt(f engine.FigureID, item engine.Item) {
	others := p.State.Fallen(f.Seat())
	others[item] = 0
	if item == engine.Captain || others.Len() == 0 {
		return
	}
	var odds belief.Odds
	swap := p.styles[f.Seat()].swaps
	for other, count := range others {
		odds[other] = swap * float64(count) / float64(others.Len())
	}
	odds[item] = 1 - swap
	p.setOdds(f, odds)
}
