// Package known works out what the clashes of a match prove to the whole table.
// It reads only a view's public events, so every viewer gets the same answer:
// what you can prove of an opponent, and what the others can prove of you.
package known

import (
	"slices"
	"sync"

	"tsuefa/engine"
)

// Army bounds how many of each item a seat has on the board.
type Army struct{ Least, Most engine.Tally }

// Facts is what is proved of a position.
type Facts struct {
	Could  [engine.MaxFigures]engine.ItemSet // what each standing figure can be
	Armies [engine.MaxSeats]Army
}

// From returns what the view's clashes prove.
func From(v *engine.View) (facts Facts) {
	all := historyPool.Get().(*histories)
	defer historyPool.Put(all)
	all.follow(v.Events)
	for seat := range v.Alive.All() {
		all[seat].addFacts(seat, &facts)
	}
	return facts
}

// AfterSettle returns what the winner of the clash under way can be, in the
// others' eyes, once it is settled. A swap and a pretence give the same.
func AfterSettle(v *engine.View) engine.ItemSet {
	var facts Facts
	winner := v.Clash.Winner()
	var all histories
	all.follow(v.Events)
	h := &all[winner.Figure.Seat()]
	if winner.Item != engine.Captain {
		h.maySwap(winner.Figure.Place())
	}
	h.addFacts(winner.Figure.Seat(), &facts)
	return facts.Could[winner.Figure]
}

// CanSwap reports whether the winner of the clash under way can become another
// item, as far as the table knows. So leaving the question out gives nothing away.
func CanSwap(v *engine.View) bool { return AfterSettle(v).Only() == engine.NoItem }

// Army returns the seat's army as the viewer knows it: exactly, if the view shows its items.
func (f *Facts) Army(v *engine.View, seat engine.Seat) Army {
	if !v.Alive.Has(seat) || v.Figures[seat.Figure(0)].Item == engine.NoItem {
		return f.Armies[seat]
	}
	standing := minus(engine.AllItems(), v.Fallen[seat])
	return Army{standing, standing}
}

// Item returns a figure's item if the viewer can be sure of it, and else NoItem.
func (f *Facts) Item(v *engine.View, id engine.FigureID) engine.Item {
	if item := v.Figures[id].Item; item != engine.NoItem {
		return item
	}
	return f.Could[id].Only()
}

// seatHistory is one seat's figures as the table has seen them. Only a clash shows or
// fells a figure, so swaps move items among the shown ones alone.
type seatHistory struct {
	shown [engine.FiguresPerSeat]bool
	stock engine.Tally       // the items of the shown figures, standing or fallen
	ways  []engine.Formation // each way that the swaps can have gone; NoItem if fallen or never shown
}

type histories [engine.MaxSeats]seatHistory

// historyPool exists because From runs for every frame, and should allocate nothing.
var historyPool = sync.Pool{New: func() any { return new(histories) }}

// follow reads the events from the start, and reuses the slices of the last call.
func (all *histories) follow(events []engine.Event) {
	for seat := range all {
		all[seat] = seatHistory{ways: append(all[seat].ways[:0], engine.Formation{})}
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == engine.EventSettle && e.MaySwap:
			all[e.Seat].maySwap(e.Figure.Place())
		case e.Kind == engine.EventClash:
			for _, c := range [...]engine.Combatant{e.Clash.Attacker, e.Clash.Defender} {
				all[c.Figure.Seat()].show(c.Figure.Place(), c.Item, e.Clash.Falls(c))
			}
		}
	}
}

func (h *seatHistory) show(place int, item engine.Item, falls bool) {
	if h.shown[place] {
		h.ways = slices.DeleteFunc(h.ways, func(way engine.Formation) bool { return way[place] != item })
	} else {
		h.shown[place] = true
		h.stock[item]++
	}
	if falls {
		item = engine.NoItem
	}
	for i := range h.ways {
		h.ways[i][place] = item
	}
}

// maySwap follows a clash, so all ways agree on the winner, and no new way repeats another.
func (h *seatHistory) maySwap(place int) {
	for _, way := range h.ways {
		fallen, was := minus(h.stock, count(way)), way[place]
		for item := engine.Rock; item < engine.Captain; item++ {
			if fallen[item] > 0 && item != was {
				way[place] = item
				h.ways = append(h.ways, way)
			}
		}
	}
}

func (h *seatHistory) addFacts(seat engine.Seat, facts *Facts) {
	hidden, army := minus(engine.AllItems(), h.stock), Army{Least: engine.AllItems()}
	for _, way := range h.ways {
		standing := count(way)
		for item := engine.Rock; item <= engine.Captain; item++ {
			n := standing[item] + hidden[item]
			army.Least[item], army.Most[item] = min(army.Least[item], n), max(army.Most[item], n)
		}
		for place, item := range way {
			if item != engine.NoItem {
				facts.Could[seat.Figure(place)] |= 1 << item
			}
		}
	}
	var unseen engine.ItemSet
	for item := engine.Rock; item <= engine.Captain; item++ {
		if hidden[item] > 0 {
			unseen |= 1 << item
		}
	}
	for place, shown := range h.shown {
		if !shown {
			facts.Could[seat.Figure(place)] = unseen
		}
	}
	facts.Armies[seat] = army
}

func count(items engine.Formation) (tally engine.Tally) {
	for _, item := range items {
		tally[item]++
	}
	tally[engine.NoItem] = 0
	return tally
}

func minus(a, b engine.Tally) engine.Tally {
	for item := range a {
		a[item] -= b[item]
	}
	return a
}
