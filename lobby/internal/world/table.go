package world

import (
	"iter"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// Table is where people gather, play a match, and play the next, live or daily. It is
// stored, and is in memory while it is in use. Change its seating with SetSeating, and its match with Play.
type Table struct {
	store.TableRow
	Match *match.Match // nil while the players gather

	world    *World
	number   int
	seated   []*Session
	watchers sessionSet
	members  []person.ID // whose Player lists this table
	indexed  []person.ID // under whom the world finds it
	awaited  []person.ID // members who have not come back since a restart
	claims   []claim     // oldest first
	chat     chat.Log
	shown    shownTable
	timer    *loop.Timer

	tournamentPage *PublishedPage // of its match's tournament, which may leave memory before the table does

	stored, unsaved bool      // it has a row; that row is out of date
	closed          bool      // it has left memory
	clubWasTold     bool      // see tellClubIfOpen
	panicked        bool      // its match is being aborted for that
	silentSince     time.Time // see Player.Silence
	unusedSince     uptime.Time
	stallToldAt     uptime.Time
	marks
	queuedIn, releasedIn int
}

// remember saves the table in the undo log, as Change does, but has it neither shown nor reconciled. Use it for
// something that is not in the shared views.
func (t *Table) remember() {
	if saveOnce(t.world, t, &t.marks) && t.Match != nil {
		undo.Save(t.world.Undo, t.Match)
	}
}

func (t *Table) change() {
	w := t.world
	t.remember()
	clear(t.shown.byViewer[:])
	if t.changedIn != w.step.number {
		t.changedIn, w.changed.tables = w.step.number, append(w.changed.tables, t)
	}
	if t.queuedIn != w.step.number {
		t.queuedIn, w.step.unreconciled = w.step.number, append(w.step.unreconciled, t)
	}
}

// NewTable opens an empty table.
func (w *World) NewTable(code string, kind store.TableKind, t terms.Terms) *Table {
	return w.addTable(store.TableRow{Table: seating.Table{Terms: t}, Invitation: code, Code: code, Kind: kind, Created: w.Now})
}

func (w *World) addTable(row store.TableRow) *Table {
	t := &Table{TableRow: row, world: w, number: w.nextNumber(), watchers: sessionSet{}}
	t.timer = w.NewTimer(func() error { w.Change(t); return nil })
	undo.Put(w.Undo, w.tables, t.Invitation, t)
	undo.Put(w.Undo, w.tables, t.Code, t)
	w.Change(t)
	return t
}

// Tables lists the tables in memory that pass a test, oldest first.
func (w *World) Tables(test func(*Table) bool) (tables []*Table) {
	for code, t := range w.tables {
		if code == t.Invitation && test(t) {
			tables = append(tables, t)
		}
	}
	return oldestFirst(tables)
}

// LeaveMatch goes back to gathering. The finished match keeps its code, and the table gets the next one's.
func (t *Table) LeaveMatch() {
	w := t.world
	w.Change(t)
	if t.Code != t.Invitation {
		undo.Delete(w.Undo, w.tables, t.Code)
	}
	t.Match, t.Code, t.unsaved = nil, w.NewCode(), true
	undo.Put(w.Undo, w.tables, t.Code, t)
	t.changeMembers()
}

// Close ends a table that has no running match.
func (t *Table) Close() {
	w := t.world
	w.Change(t)
	t.closed = true
	t.WithdrawInvitations()
	for _, id := range t.Queue {
		t.LeaveQueue(id)
	}
	for _, s := range slices.Collect(t.Audience()) {
		t.removeSession(s)
		s.Notify(notice.TableClosed.On(t.Code))
	}
	t.SetSeating(seating.Table{Terms: t.Terms})
	t.save()
	t.unload()
}

// save stores a table that has changed. A daily table is stored as its match once that has started.
func (t *Table) save() {
	w := t.world
	if !t.unsaved {
		return
	}
	wasStored := t.stored
	t.unsaved, t.stored = false, len(t.Members()) > 0 || t.Running()
	if t.Daily() {
		t.stored = t.stored && t.Match == nil
	}
	if t.stored {
		w.Store.SaveTable(&t.TableRow)
		for _, id := range t.Members() {
			if id.Guest() {
				w.Store.SaveGuest(w.Account(id))
			}
		}
	} else if wasStored {
		w.Store.DeleteTable(t.Invitation)
	}
	if t.Daily() && t.Listed && (wasStored || t.stored) {
		w.dailyTablesChanged()
	}
}

func (t *Table) unload() {
	w := t.world
	t.closed, w.changed.room = true, true
	t.updateMembers()
	t.timer.Stop()
	undo.Delete(w.Undo, w.tables, t.Invitation)
	undo.Delete(w.Undo, w.tables, t.Code)
}

// Daily reports whether the table is for a daily match.
func (t *Table) Daily() bool { return t.Clock.Daily() }

// Running reports whether the table has a match that is not over.
func (t *Table) Running() bool { return t.Match != nil && t.Match.Running() }

// Solo reports whether one person plays, or has just played, only computer players here.
func (t *Table) Solo() bool { return t.Match != nil && t.Match.Alone() && t.People().Len() == 1 }

// TournamentCode returns the code of the tournament that the table's match belongs to, or "".
func (t *Table) TournamentCode() string {
	if t.Match == nil {
		return ""
	}
	return t.Match.Tournament
}

// PlayerMustStay reports whether the table needs a player: they sit at it before a match, or are
// still in one. A match against the computer alone can wait.
func (t *Table) PlayerMustStay(id person.ID) bool {
	if t.Match == nil {
		return t.SeatOf(id) != engine.NoSeat
	}
	return t.Match.StillIn(id) && !t.MayAdjourn()
}

// PlayedSeat returns the seat that the player has or had in the table's match, or NoSeat.
func (t *Table) PlayedSeat(id person.ID) engine.Seat {
	if t.Match == nil {
		return engine.NoSeat
	}
	return t.Match.SeatOf(id)
}

// Audience yields the sessions in the chairs, and then in no order those that watch.
func (t *Table) Audience() iter.Seq[*Session] {
	return func(yield func(*Session) bool) {
		for _, s := range t.seated {
			if !yield(s) {
				return
			}
		}
		for s := range t.watchers {
			if !yield(s) {
				return
			}
		}
	}
}

// Listing is the table as a list shows it.
func (t *Table) Listing() protocol.Listing {
	listing := protocol.Listing{Code: t.Code, Mode: t.Mode, Clock: t.Clock, Rated: t.rated(), Watchers: len(t.watchers), Started: t.Match != nil}
	for seat := range t.Mode.Seats().All() {
		if t.Match != nil {
			listing.Players = append(listing.Players, t.matchPlayer(seat))
		} else {
			listing.Players = append(listing.Players, t.shownChair(seat).Player)
		}
	}
	return listing
}
