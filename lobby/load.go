package lobby

import (
	"errors"

	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// withTable runs f under the lock, with the table that a code leads to. It loads
// one that is not in memory, or returns store.ErrNotFound.
func (l *Lobby) withTable(code string, f func(*table) error) error {
	var inMemory bool
	err := l.locked(func() error {
		t := l.codes[code]
		if inMemory = t != nil; !inMemory {
			return nil
		}
		return f(t)
	})
	if inMemory {
		return err
	}
	found, err := l.findStored(code)
	if err != nil {
		return err
	}
	if found.daily != nil {
		defer l.syncDaily(code) // it may have changed while it was in nobody's sight
	}
	return l.locked(func() error {
		t := l.setUpTable(found)
		defer t.proceed()
		return f(t)
	})
}

// loadLiveSeat has a player's live match in memory, as it is for those who are connected.
func (l *Lobby) loadLiveSeat(id person.ID, tokenHash string) (err error) {
	var codes []string
	if id.Guest() {
		codes, err = l.store.GuestMatches(tokenHash)
	} else {
		codes, err = l.store.LiveMatches(id)
	}
	for _, code := range codes {
		_ = l.withTable(code, func(t *table) error { t.proceed(); return nil }) // one that cannot be loaded has been logged
	}
	return err
}

// storedTable is a daily table that waits to start, or else a match that is held.
type storedTable struct {
	daily *store.DailyTable
	match *match.Match
	chat  []store.DailyLine
}

func (l *Lobby) findStored(code string) (found storedTable, err error) {
	if found.chat, err = l.store.Lines(code); err != nil {
		return found, err
	}
	if found.daily, err = l.store.Read().DailyTable(code); !errors.Is(err, store.ErrNotFound) {
		return found, err
	}
	if running, err := l.store.RunningAt(code); err == nil {
		code = running
	}
	found.match, err = l.matches.Open(code)
	return found, err
}

// setUpTable puts a stored table into memory, unless somebody else has been quicker.
func (l *Lobby) setUpTable(found storedTable) *table {
	if d := found.daily; d != nil {
		if l.codes[d.Code] == nil {
			t := l.addTable(seating.Table{Terms: d.Terms}, d.Code, d.Code)
			t.chat = storedChat(found.chat, true)
			t.showStored(d)
		}
		return l.codes[d.Code]
	}
	m := found.match.Snapshot()
	invitation := m.Code
	if m.Running() {
		invitation = m.Invitation
	}
	t := l.codes[m.Code]
	if living := l.codes[invitation]; t == nil && living != nil && living.People() != 0 { // its rematch is just starting
		t = living
	}
	if t != nil {
		l.later(found.match.Release)
		return t
	}
	t = l.addTable(seating.Table{Terms: m.Terms}, m.Code, invitation)
	t.attach(found.match)
	t.seatFromMatch()
	t.chat = storedChat(found.chat, t.running())
	return t
}

// seatFromMatch gives the players of the table's match their chairs. A finished
// live match has none: it is only looked at.
func (t *table) seatFromMatch() {
	m := t.state
	next := seating.Table{Terms: m.Terms, Stage: seating.Playing, Played: m.Played}
	next.Rated = m.Rated && t.daily() // at a live table, each newcomer is asked
	for _, seat := range m.Seats {
		elsewhere := t.lobby.chairs[seat.Player] // one at a table that still gathers gives way to a match
		taken := elsewhere != nil && (!m.StillIn(seat.Player) || elsewhere.starting || elsewhere.running() && elsewhere.binds(seat.Player))
		if !t.daily() && (!m.Running() || seat.Gone || taken) {
			continue
		}
		if next.Chairs[seat.Seat] = chairOf(seat, m.Rated); seat.Host {
			next.Host = seat.Player
		}
	}
	if !m.Running() {
		next.End(m.Result, m.Public.Winners)
	}
	t.setSeating(next)
	t.markPresence()
}
