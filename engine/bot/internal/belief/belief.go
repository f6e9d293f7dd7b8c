// Package belief works out what hidden figures may be, from nothing but a
// match's public events. So it also tells a player what the others make of its
// own figures.
//
// A figure's first clash shows the item that it was set up with, and only
// figures that have clashed take part in swaps. A seat's figures therefore fall
// into two independent groups, each with a known stock of items: the unseen,
// which are in some order, and the seen, which have a few possible histories.
// Both are small enough to weigh exactly.
package belief

import (
	"math/rand/v2"

	"tsuefa/engine"
)

// Odds holds a probability, or a weight, for each item.
type Odds [engine.Captain + 1]float64

// Sure returns the odds of a known item.
func Sure(item engine.Item) (odds Odds) {
	odds[item] = 1
	return odds
}

// Fighter returns the probability of rock, paper or scissors.
func (o *Odds) Fighter() float64 { return o[engine.Rock] + o[engine.Paper] + o[engine.Scissors] }

// Prospects returns how likely an item is to win outright, and to fall, if it attacks a figure with these odds.
func (o *Odds) Prospects(item engine.Item) (wins, falls float64) {
	for foe := engine.Rock; foe <= engine.Captain; foe++ {
		switch item.Against(foe) {
		case engine.AttackerWins:
			wins += o[foe]
		case engine.DefenderWins, engine.BothFall:
			falls += o[foe]
		}
	}
	return wins, falls
}

// Add adds a multiple of other odds.
func (o *Odds) Add(other *Odds, times float64) {
	o[engine.Rock] += times * other[engine.Rock]
	o[engine.Paper] += times * other[engine.Paper]
	o[engine.Scissors] += times * other[engine.Scissors]
	o[engine.Dynamite] += times * other[engine.Dynamite]
	o[engine.Captain] += times * other[engine.Captain]
}

// Belief is what an attentive spectator makes of a match.
type Belief struct {
	Odds   [engine.MaxFigures]Odds // all zero for a figure that is not on the board
	Habits [engine.MaxSeats]Habits

	seats [engine.MaxSeats]seatBelief
}

// seatBelief is the belief about one seat's items.
type seatBelief struct {
	seen        seen
	unseen      unseen
	likelihoods Likelihoods // as last weighed
}

// Likelihoods holds, for each of a seat's figures, how well each item would explain
// what the figure has done since it was last shown.
type Likelihoods [engine.FiguresPerSeat]Odds

// Place returns a figure's place in its seat's formation, and so in Likelihoods.
func Place(f engine.FigureID) int { return int(f % engine.FiguresPerSeat) }

// InFrontRow reports whether a place of a formation is in the row that faces the foes.
func InFrontRow(place int) bool { return place < engine.FiguresPerSeat/2 }

// Read returns the belief that the view's events lead to.
func Read(v *engine.View) *Belief {
	w := NewWatcher(v.Mode)
	for i := range v.Events {
		w.See(&v.Events[i])
	}
	w.WeighByHeuristics(v.Alive)
	for f, figure := range &v.Figures {
		if figure.Stone == engine.NoStone {
			w.Odds[f] = Odds{} // the watcher does not wait for a seat to set up
		}
	}
	return &w.Belief
}

// Known returns the odds with whatever the view shows outright filled in.
func (b *Belief) Known(v *engine.View) [engine.MaxFigures]Odds {
	odds := b.Odds
	for f, figure := range &v.Figures {
		if figure.Item != engine.NoItem && figure.Stone != engine.NoStone {
			odds[f] = Sure(figure.Item)
		}
	}
	return odds
}

// Items returns the items that a view shows, with NoItem for the others.
func Items(v *engine.View) (items [engine.MaxSeats]engine.Formation) {
	for f := range engine.NoFigure {
		items[f.Seat()][Place(f)] = v.Figures[f].Item
	}
	return items
}

// DealSeat draws the items of one seat's figures, fallen ones too, from the belief.
func (b *Belief) DealSeat(seat engine.Seat, rng *rand.Rand) engine.Formation {
	h := &b.seats[seat]
	items := h.seen.draw(&h.likelihoods, rng)
	h.unseen.draw(&h.likelihoods, &items, rng)
	return items
}

// Unseen counts the items of the seat's figures that have never been in a clash.
func (b *Belief) Unseen(seat engine.Seat) engine.Tally { return tallies[b.seats[seat].unseen.stock] }
