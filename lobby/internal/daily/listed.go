package daily

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

const maxListed = 50

// Listed returns the seeks and the other listed tables, which every home screen
// asks for. The list is shared: do not change it.
func (d *Tables) Listed() ([]*store.DailyTable, error) {
	return d.listed.Get(0, func() ([]*store.DailyTable, error) { return d.Store.Read().ListedDailyTables(maxListed) })
}

// ListedChanged follows a change to a listed table, or to one of its players. It never waits.
func (d *Tables) ListedChanged() { d.listed.Invalidate() }

// OpenTo returns the listed tables at which a player, who blocks some others, could take a seat.
func (d *Tables) OpenTo(p Player, blocked []person.ID) ([]*store.DailyTable, error) {
	tables, err := d.Listed()
	if len(tables) == 0 {
		return nil, err
	}
	blockers, err := d.Store.Blockers(p.ID)
	return slices.DeleteFunc(slices.Clone(tables), func(t *store.DailyTable) bool {
		shunned := slices.Contains(blockers, t.Host) || slices.Contains(blocked, t.Host) || t.WasRemoved(p.ID)
		return shunned || t.SeatOf(p.ID) != engine.NoSeat || t.Open() == 0 || !d.wouldPair(t, p)
	}), err
}

func (d *Tables) wouldPair(t *store.DailyTable, p Player) bool {
	bots := p.Bot || t.Where(func(c *seating.Chair) bool { return c.Bot }) != 0
	if t.Kind != store.DailySeek || !bots && len(p.Apart) == 0 { // which needs no look at the store
		return true
	}
	welcome, _ := welcomes(d.Store.Read(), t, p, false)
	return welcome
}
