// Package daily decides who sits at a daily table before its match starts. Such
// a table is only in the store, and each change is one transaction, which reads
// the table, checks the rules and writes it back.
package daily

import (
	"errors"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// TableLife is how long a table, a challenge or a seek waits for its players.
const TableLife = 14 * 24 * time.Hour

// Tables makes the changes. Where one names a table that has started or gone,
// the error is store.ErrNotFound.
type Tables struct {
	Store      *store.Store
	MaxMatches int // a player's, running or waiting to start; 0 lifts the limit

	listed cache.Value[[]*store.DailyTable]
}

// Player is an account that takes a seat.
type Player struct {
	store.Named
	Bot        bool
	Apart      []person.ID // whom no seek pairs them with for now
	MayNotSeek error       // the refusal, while they wait after aborts
}

// write stores the change that decide returns. One that changes nothing is not stored.
func (d *Tables) write(by person.ID, decide func(store.Tx) (before, after *store.DailyTable, err error)) (c store.DailyChange, err error) {
	c.By = by
	err = d.Store.Write(func(tx store.Tx) (err error) {
		if c.Before, c.After, err = decide(tx); err != nil || c.Before == c.After {
			return err
		}
		return tx.SaveDailyTable(c, time.Now())
	})
	return c, err
}

// change is write for one table that exists. edit gets a copy.
func (d *Tables) change(by person.ID, code string, edit func(store.Tx, store.DailyTable) (*store.DailyTable, error)) (store.DailyChange, error) {
	return d.write(by, func(tx store.Tx) (before, after *store.DailyTable, err error) {
		if before, err = tx.DailyTable(code); err == nil {
			after, err = edit(tx, *before)
		}
		return before, after, err
	})
}

// Arrange is a change to the seating by somebody who sits there.
func (d *Tables) Arrange(id person.ID, code string, edit func(t *seating.Table, own engine.Seat) error) (store.DailyChange, error) {
	return d.change(id, code, func(_ store.Tx, t store.DailyTable) (*store.DailyTable, error) {
		if t.SeatOf(id) == engine.NoSeat {
			return nil, refuse.NotSeated
		}
		return &t, edit(&t.Table, t.SeatOf(id))
	})
}

// Close is the host's ending of a table.
func (d *Tables) Close(id person.ID, code string) (store.DailyChange, error) {
	return d.change(id, code, func(_ store.Tx, t store.DailyTable) (*store.DailyTable, error) {
		if t.Host != id {
			return nil, refuse.NotHost
		}
		return nil, nil
	})
}

// Cancel gives up a seat, and that of the partner opposite. By the challenger's
// side, it withdraws a challenge. Another's table is store.ErrNotFound.
func (d *Tables) Cancel(id person.ID, code string) (store.DailyChange, error) {
	return d.change(id, code, func(tx store.Tx, t store.DailyTable) (*store.DailyTable, error) {
		seat := t.SeatOf(id)
		if seat == engine.NoSeat {
			return nil, store.ErrNotFound
		}
		partner, err := tx.Partner(id)
		after := t.Without(id)
		if after != nil && t.Mode.Side(seat).Has(t.SeatOf(partner.ID)) {
			after = after.Without(partner.ID)
		}
		return after, err
	})
}

// Decline frees the seat that is kept for a player, and ends a challenge.
func (d *Tables) Decline(id person.ID, code string) (store.DailyChange, error) {
	return d.change(id, code, func(_ store.Tx, t store.DailyTable) (*store.DailyTable, error) {
		if t.KeptFor(id) == engine.NoSeat {
			return nil, store.ErrNotFound
		}
		return t.Without(id), nil
	})
}

// Expire ends a few of the tables that have waited too long.
func (d *Tables) Expire() (changes []store.DailyChange, err error) {
	const atOnce = 50
	old, err := d.Store.Read().OldDailyTables(time.Now().Add(-TableLife), atOnce)
	for _, t := range old {
		c, err := d.change(0, t.Code, func(store.Tx, store.DailyTable) (*store.DailyTable, error) { return nil, nil })
		if err == nil {
			changes = append(changes, c)
		} else if !errors.Is(err, store.ErrNotFound) {
			return changes, err
		}
	}
	return changes, err
}
