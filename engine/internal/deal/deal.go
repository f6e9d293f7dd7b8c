// Package deal lists every way that one seat's hidden items can lie, given
// what the table has seen. It weighs nothing: a deal is possible or it is not.
package deal

import (
	"slices"

	"tsuefa/engine"
)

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

// All returns the seat's deals that the events allow: up to 5,040.
func All(events []engine.Event, seat engine.Seat) Set {
	var all Set
	for _, d := range Seen(events, seat) {
		stock := engine.AllItems()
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
			s = s.Settle(e.Figure.Place())
		case e.Kind == engine.EventClash:
			for _, c := range [...]engine.Combatant{e.Clash.Attacker, e.Clash.Defender} {
				if c.Figure.Seat() == seat {
					s = s.Show(c.Figure.Place(), c.Item, e.Clash.Falls(c))
				}
			}
		}
	}
	return s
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

// Can returns what the figure in a place is in at least one deal.
func (s Set) Can(place int) (can engine.ItemSet) {
	for i := range s {
		can |= 1 << s[i].Items[place]
	}
	return can
}
