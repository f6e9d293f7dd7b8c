package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// tablesShowing lists the tables in memory that have a player in their seating or their match, oldest first.
func (w *World) tablesShowing(id person.ID) []*Table {
	shows := func(t *Table) bool { return t.Mentions(id) || t.PlayedSeat(id) != engine.NoSeat }
	return oldestFirst(slices.DeleteFunc(slices.Clone(w.tablesByPlayer[id]), func(t *Table) bool { return !shows(t) }))
}

// updateIndex updates World.tablesByPlayer. Call it after the seating has changed, and when the table leaves memory.
func (t *Table) updateIndex() {
	w := t.world
	var now []person.ID
	if !t.closed {
		now = t.Members()
		for _, c := range t.Chairs {
			now = append(now, c.KeptFor)
		}
		for _, s := range t.Scores {
			now = append(now, s.Player)
		}
		if t.Match != nil {
			now = append(now, t.Match.Players()...)
		}
		slices.Sort(now)
		now = lists.Without(slices.Compact(now), 0)
	}
	for _, id := range t.indexed {
		if slices.Contains(now, id) {
			continue
		}
		if rest := lists.Without(w.tablesByPlayer[id], t); len(rest) > 0 {
			undo.Put(w.Undo, w.tablesByPlayer, id, rest)
		} else {
			undo.Delete(w.Undo, w.tablesByPlayer, id)
		}
	}
	for _, id := range now {
		if !slices.Contains(t.indexed, id) {
			undo.Put(w.Undo, w.tablesByPlayer, id, append(w.tablesByPlayer[id], t))
		}
	}
	t.indexed = now
}

// oldestFirst sorts tables in place, and drops those that are there twice.
func oldestFirst(tables []*Table) []*Table {
	slices.SortFunc(tables, func(a, b *Table) int { return a.number - b.number })
	return slices.Compact(tables)
}
