package seating

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
)

// Separate exchanges two chairs if that keeps two who must be apart from being partners
// in the next match. It prefers a move to a free seat, and then the last seats.
func (t *Table) Separate(apart func(a, b person.ID) bool) {
	together := func(table Table) bool {
		table.Begin()
		return slices.ContainsFunc(table.teams(), func(team [2]person.ID) bool { return apart(team[0], team[1]) })
	}
	if t.Mode != engine.Pairs || !together(*t) {
		return
	}
	lastFirst := []engine.Seat{engine.Green, engine.Yellow, engine.Blue, engine.Red}
	for _, a := range slices.Concat(slices.Collect(t.Open().All()), lastFirst) {
		for _, b := range lastFirst {
			next := *t
			next.Dispute = nil
			if t.Mix { // whoever has accepted new partners need not be asked again
				next.Chairs[a], next.Chairs[b] = next.Chairs[b], next.Chairs[a]
			} else {
				next.exchange(a, b)
			}
			if !together(next) {
				*t = next
				return
			}
		}
	}
}
