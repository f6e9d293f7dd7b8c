package pairing

import (
	"cmp"
	"math"
	"slices"
)

// A table of four is no matching problem, so it is searched for among this many
// pairs, as many who are alone, and as many computer players.
const shortlistLength = 8

// oldPartnerCost is for each match that two have already played together.
const oldPartnerCost = 64

// side is a pair, or two who are alone.
type side []*Waiter

// gatherTables seats an arena of pairs in which some are alone. Whoever has
// waited longest gets the best table that those near them in the standings can make.
func gatherTables(waiting []Waiter, patient bool) (tables []Table) {
	free := make([]*Waiter, len(waiting))
	for i := range waiting {
		free[i] = &waiting[i]
	}
	slices.SortStableFunc(free, func(a, b *Waiter) int { return cmp.Or(cmp.Compare(b.Waited, a.Waited), a.Place-b.Place) })
	for _, first := range slices.Clone(free) {
		if first.Computer || !slices.Contains(free, first) {
			continue
		}
		choosy := patient && first.Waited < patience
		if ours, theirs := bestTable(first, shortlist(first, free, choosy), choosy); ours != nil {
			tables = append(tables, Table{ours.entrants(), theirs.entrants()})
			free = slices.DeleteFunc(free, func(w *Waiter) bool { return slices.Contains(ours, w) || slices.Contains(theirs, w) })
		}
	}
	return tables
}

// shortlist returns the nearest of each kind that could share a table with first.
func shortlist(first *Waiter, free []*Waiter, choosy bool) (near []*Waiter) {
	for _, w := range free {
		if w != first && (!choosy || first.reaches(w)) && first.tolerates(w) {
			near = append(near, w)
		}
	}
	slices.SortStableFunc(near, func(a, b *Waiter) int { return cmp.Compare(first.distance(a), first.distance(b)) })
	type kind struct{ alone, computer bool }
	taken := map[kind]int{}
	return slices.DeleteFunc(near, func(w *Waiter) bool {
		taken[kind{w.Alone, w.Computer}]++
		return taken[kind{w.Alone, w.Computer}] > shortlistLength
	})
}

func bestTable(first *Waiter, near []*Waiter, choosy bool) (ours, theirs side) {
	all := sidesOf(append([]*Waiter{first}, near...))
	least := int64(math.MaxInt64)
	for _, a := range all {
		if a[0] != first {
			break
		}
		for _, b := range all {
			if !a.mayOppose(b) || choosy && (a.justPartnered() || b.justPartnered() || a.justFaced(b) && b.justFaced(a)) {
				continue
			}
			if cost := a.cost() + b.cost() + a.costOfOpposing(b); cost < least {
				ours, theirs, least = a, b, cost
			}
		}
	}
	return ours, theirs
}

// sidesOf returns every side that the waiters can make, those with the first one first.
func sidesOf(waiters []*Waiter) (sides []side) {
	for i, w := range waiters {
		if !w.Alone {
			sides = append(sides, side{w})
			continue
		}
		for _, partner := range waiters[i+1:] {
			if partner.Alone && w.tolerates(partner) {
				sides = append(sides, side{w, partner})
			}
		}
	}
	return sides
}

func (s side) entrants() (entrants []Entrant) {
	for _, w := range s {
		entrants = append(entrants, w.Entrant)
	}
	return entrants
}

func (s side) mayOppose(other side) bool {
	for _, w := range s {
		if slices.ContainsFunc(other, func(o *Waiter) bool { return o == w || !w.tolerates(o) }) {
			return false
		}
	}
	return true
}

// justPartnered reports whether a person would have the same partner twice running.
func (s side) justPartnered() bool {
	last := func(w, partner *Waiter) bool {
		return !w.Computer && len(w.Partners) > 0 && w.Partners[len(w.Partners)-1] == partner.Entrant
	}
	return len(s) == 2 && (last(s[0], s[1]) || last(s[1], s[0]))
}

// justFaced reports whether the whole of the other side were this one's last opponents.
func (s side) justFaced(other side) bool {
	return !slices.ContainsFunc(other, func(o *Waiter) bool { return !slices.Contains(s[0].Opponents, o.Entrant) })
}

// cost is lower for a side of new partners, and of people who have waited long.
func (s side) cost() (cost int64) {
	for _, w := range s {
		// Each seat counts, so that two who are alone are not preferred to a pair.
		cost -= w.costOfWaiting() * int64(2/len(s))
	}
	if len(s) == 1 {
		return cost
	}
	if s.justPartnered() {
		cost += againCost
	}
	for _, partner := range s[0].Partners {
		if partner == s[1].Entrant {
			cost += oldPartnerCost
		}
	}
	return cost + s[0].distance(s[1])
}

func (s side) costOfOpposing(other side) (cost int64) {
	for _, w := range s {
		for _, o := range other {
			cost += w.distance(o) * int64(4/len(s)/len(other))
			switch {
			case !w.justMet(o):
			case !w.Alone && !o.Alone:
				cost += againCost
			default: // some of these cannot be avoided, so they must not keep anybody waiting
				cost += oldPartnerCost / 4
			}
		}
	}
	return cost
}
