package world

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// Table returns the table that a code leads to, and loads it if it is not in memory. Any match's code leads to a
// table. The error is store.ErrNotFound, or a refusal if the table is damaged.
func (w *World) Table(code string) (*Table, error) {
	if t := w.tables[code]; t != nil {
		return t, nil
	}
	row, err := w.Store.Table(code)
	hasRow := err == nil
	if !hasRow && !errors.Is(err, store.ErrNotFound) {
		w.Log.Error("a table cannot be loaded, and only its match is shown", "table", code, "error", err)
	}
	var m *match.Match
	if !hasRow || row.Stage != seating.Gathering {
		if m, err = match.Load(w.Loop, cmp.Or(row.Code, w.Store.RunningMatchAtTable(code), code)); err != nil {
			return nil, w.damaged("match", code, err)
		}
	}
	if !hasRow {
		row = w.rowFromMatch(m)
	}
	t := w.addTable(store.TableRow{Table: seating.Table{Terms: row.Terms}, Invitation: row.Invitation, Code: row.Code, Kind: row.Kind, Follows: row.Follows, Created: row.Created})
	t.restore(row.Table, m)
	t.stored, t.unsaved, t.clubWasTold = hasRow, !hasRow, isOpenToAll(&row)
	return t, nil
}

// restore gives a table that comes into memory its seating and its match, with everybody away.
func (t *Table) restore(seats seating.Table, m *match.Match) {
	w := t.world
	if m != nil {
		t.Match, t.silentSince = m, m.Started.Truncate(time.Millisecond)
		t.extendSilence()
		t.tournamentPage = w.tournamentPageFor(m)
	}
	fromEarlierRun := m == nil || !m.Running() || m.Begun < w.Clock.Started
	for seat := range seats.People().All() {
		seats.Chairs[seat].AwaySince = w.Clock.Started
	}
	if !t.Daily() && fromEarlierRun {
		t.awaited = seats.Members()
	}
	t.replaceSeating(seats)
	if t.Daily() {
		t.loadChat()
	}
	t.shown.announced = t.roster()
}

// rowFromMatch sets up a table for a match that has none: a daily one, a finished one that somebody
// looks at, or a running one of format 2. Nobody sits at a finished live match.
func (w *World) rowFromMatch(m *match.Match) store.TableRow {
	row := store.TableRow{
		Table:      seating.Table{Terms: m.Terms, Stage: seating.Playing, Played: m.Played},
		Invitation: m.Code, Code: m.Code, Kind: store.OpenedTable, Created: m.Started,
	}
	daily := m.Clock.Daily()
	row.Rated = m.Rated && daily // at a live table, each newcomer is asked about rating
	if m.Running() {
		row.Invitation = m.Invitation
	}
	for _, seat := range m.Seats {
		if !daily && (!m.Running() || seat.Gone || !m.StillIn(seat.Player) && w.sitsElsewhere(seat.Player)) {
			continue
		}
		row.Chairs[seat.Seat] = chairOf(seat, m.Rated)
		if seat.Host {
			row.Host = seat.Player
		}
	}
	if m.Void {
		row.End(engine.Aborted, 0)
	} else if !m.Running() {
		row.End(m.Result, m.Public.Winners)
	}
	return row
}

func (w *World) sitsElsewhere(id person.ID) bool {
	return w.players[id] != nil && w.players[id].Table() != nil
}

func chairOf(seat store.Seat, rated bool) seating.Chair {
	if seat.Player == 0 {
		return seating.Chair{Computer: seat.Computer, Ready: seat.Computer != 0, Wins: seat.Score}
	}
	return seating.Chair{Player: seat.Player, Bot: seat.Bot, Agrees: rated, Wins: seat.Score}
}

// LoadLiveTables brings into memory the live tables that a player belongs to, and returns them. They
// stay there while the player is connected. Call it before seating somebody who may be offline, so
// that the seat that they have is found.
func (w *World) LoadLiveTables(p *Player) (tables []*Table) {
	for _, code := range w.Store.LiveTablesOf(p.ID, p.TokenHash) {
		if t, err := w.Table(code); err == nil { // one that is damaged has been logged
			tables = append(tables, t)
		}
	}
	return tables
}

// LoadDailyTables loads, one at a time, the daily tables where a player waits for a match to start.
// It skips a table that is damaged. Table has logged it.
func (w *World) LoadDailyTables(id person.ID) iter.Seq[*Table] {
	return func(yield func(*Table) bool) {
		for _, row := range w.Store.DailyTablesOf(id) {
			if t, err := w.Table(row.Code); err == nil && !yield(t) {
				return
			}
		}
	}
}

// awaits reports whether the table keeps a member's place, because they have yet to come back after a restart.
func (t *Table) awaits(id person.ID) bool {
	return slices.Contains(t.awaited, id) && !t.world.ReturnDeadline().Reached(t.world.Uptime)
}

// keepsPlaceFor reports whether a player has a place at the live table other than a chair.
func (t *Table) keepsPlaceFor(id person.ID) bool {
	return !t.Daily() && t.SeatOf(id) == engine.NoSeat && (t.Host == id || slices.Contains(t.Queue, id))
}

// StoredMatch reads a match's row. The error is refuse.NotStarted for the code of a table that has no match yet, and
// store.ErrNotFound for an unknown code.
func (w *World) StoredMatch(code string) (*store.Match, error) {
	row, err := w.Store.Match(code)
	if !errors.Is(err, store.ErrNotFound) {
		return row, err
	}
	if _, found := w.TableRow(code); found {
		return nil, refuse.NotStarted
	}
	return nil, err
}
