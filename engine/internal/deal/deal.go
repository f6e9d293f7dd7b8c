// Package deal lists every way that one seat's hidden items can lie, given
// what the table has seen. It weighs nothing: a deal is possible or it is not.
package deal

import (
	"slices"

	"tsuefa/engine"
)

var fullSet = engine.Tally{engine.Rock: 2, engine.Paper: 2, engine.Scissors: 2, engine.Dynamite: 1, engine.Captain: 1}

// Deal is one way that the items can lie, with secret choices that lead to it.
type Deal struct {
	Items engine.Formation // by place; NoItem for a fallen figure
	Setup engine.Formation
	Swaps [engine.FiguresPerSeat]engine.Item // one for each settle; NoItem is a pretence

	settles uint8
}

func (d *Deal) fallen() (fallen engine.Tally) {
	for place, item := range d.Setup {
		fallen[item]++
		fallen[d.Items[place]]--
	}
	return fallen
}

// Set holds deals that differ in their Items. Its methods leave it unchanged.
type Set []Deal

// Place returns a figure's place in its seat's formation.
func Place(f engine.FigureID) int { return int(f % engine.FiguresPerSeat) }

// All returns the seat's deals that the events allow: up to 5,040.
func All(events []engine.Event, seat engine.Seat) Set {
	var all Set
	for _, d := range Seen(events, seat) {
		stock := fullSet
		for _, item := range d.Setup {
			if item != engine.NoItem {
				stock[item]--
			}
		}
		all = fill(all, d, stock)
	}
	return all
}

// fill appends every way to hand the stock to the figures that have no item yet.
func fill(all Set, d Deal, stock engine.Tally) Set {
	place := slices.Index(d.Setup[:], engine.NoItem)
	if place < 0 {
		return append(all, d)
	}
	for item := engine.Rock; item <= engine.Captain; item++ {
		if rest := stock; rest[item] > 0 {
			rest[item]--
			d.Setup[place], d.Items[place] = item, item
			all = fill(all, d, rest)
		}
	}
	return all
}

// Seen is like All, but leaves NoItem to the figures that were never in a clash.
func Seen(events []engine.Event, seat engine.Seat) Set {
	s := Set{{}}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == engine.EventSettle && e.Seat == seat:
			s = s.Settle(Place(e.Figure))
		case e.Kind == engine.EventClash && e.Clash.Attacker.Figure.Seat() == seat:
			s = s.clash(e.Clash.Attacker, e.Clash.Outcome, engine.DefenderWins)
		case e.Kind == engine.EventClash && e.Clash.Defender.Figure.Seat() == seat:
			s = s.clash(e.Clash.Defender, e.Clash.Outcome, engine.AttackerWins)
		}
	}
	return s
}

func (s Set) clash(c engine.Combatant, outcome, defeat engine.Outcome) Set {
	return s.Show(Place(c.Figure), c.Item, outcome == defeat || outcome == engine.BothFall)
}

// Show returns the deals that are left once a figure has shown the item in a clash.
func (s Set) Show(place int, item engine.Item, falls bool) Set {
	left := make(Set, 0, len(s))
	for _, d := range s {
		if d.Setup[place] == engine.NoItem {
			d.Setup[place], d.Items[place] = item, item
		}
		if d.Items[place] != item {
			continue
		}
		if falls {
			d.Items[place] = engine.NoItem
		}
		left = append(left, d)
	}
	return left
}

// Settle returns the deals after a figure, which has just shown its item and
// won, has been swapped or not.
func (s Set) Settle(place int) Set {
	after := make(Set, 0, 3*len(s))
	for _, d := range s {
		shown, fallen := d.Items[place], d.fallen()
		d.settles++
		after = append(after, d)
		for item := engine.Rock; item <= engine.Dynamite; item++ {
			if fallen[item] > 0 && item != shown && shown != engine.Captain {
				d.Items[place], d.Swaps[d.settles-1] = item, item
				after = append(after, d)
			}
		}
	}
	return after
}

// Items is a set of items.
type Items uint8

// Has reports whether the item is in the set.
func (s Items) Has(item engine.Item) bool { return s&(1<<item) != 0 }

// List returns the items, from rock to captain.
func (s Items) List() (items []engine.Item) {
	for item := engine.Rock; item <= engine.Captain; item++ {
		if s.Has(item) {
			items = append(items, item)
		}
	}
	return items
}

// Can returns what the figure in a place is in at least one deal.
func (s Set) Can(place int) (can Items) {
	for i := range s {
		can |= 1 << s[i].Items[place]
	}
	return can
}
