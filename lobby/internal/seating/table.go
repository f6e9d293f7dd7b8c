// Package seating is the rules of a gathering: who sits where, who is host, and
// when everybody is ready. A Table is a plain value: try a change on a copy, and
// keep the copy if the change is not refused.
package seating

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/uptime"
)

// Stage is where a table stands with its match.
type Stage uint8

// The stages. From Over a rematch leads to Playing, and reopening to Gathering.
const (
	Gathering Stage = iota
	Playing
	Over
)

// Table is the chairs, and what their holders have agreed to. Its Rated term
// means that whoever sits down agrees to a rated match.
type Table struct {
	terms.Terms
	Stage   Stage
	Host    person.ID // nobody at a table from quick pairing
	Chairs  [engine.MaxSeats]Chair
	Dispute *Dispute    // never changed, only replaced
	Removed []person.ID // by the host, and so not let in again
	Played  int         // matches won or drawn here
	Mix     bool        // the rematch on offer is with new partners
	Lineup
}

// Chair is a seat and whoever is in it. It moves as a whole when seats change.
type Chair struct {
	Player    person.ID
	KeptFor   person.ID // somebody who is invited to a chair that is not taken
	Computer  bot.Level
	Bot       bool // the player came through the protocol
	Ready     bool
	InLesson  bool // which is why its player is not ready
	Agrees    bool // to a rated match
	Wins      int
	InARow    int              // matches since its player sat down
	AwaySince uptime.Time      // zero while the player is at the table
	Formation engine.Formation // a secret: set up at a daily table before its start
	Draft     engine.Formation // a secret too: what its player is offered there
}

// Taken reports whether a person or a computer player has the chair.
func (c *Chair) Taken() bool { return c.Player != 0 || c.Computer != 0 }

// Away reports whether the chair's player has no connection at the table.
func (c *Chair) Away() bool { return c.AwaySince != 0 }

// AbsentGuest reports whether the chair waits for a guest who has gone.
func (c *Chair) AbsentGuest() bool { return c.Away() && c.Player.Guest() }

// Where returns the seats whose chairs pass the test.
func (t *Table) Where(test func(*Chair) bool) (seats engine.Seats) {
	for seat := range t.Mode.Seats().All() {
		if test(&t.Chairs[seat]) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// SeatOf returns the player's seat, or NoSeat.
func (t *Table) SeatOf(id person.ID) engine.Seat {
	return t.Where(func(c *Chair) bool { return id != 0 && c.Player == id }).First()
}

// People returns the seats that people have.
func (t *Table) People() engine.Seats { return t.Where(func(c *Chair) bool { return c.Player != 0 }) }

// FirstPerson returns the first chair that a person has. Somebody must sit at the table.
func (t *Table) FirstPerson() Chair { return t.Chairs[t.People().First()] }

// Present returns the seats of the people who are at the table.
func (t *Table) Present() engine.Seats { return t.People() &^ t.Where((*Chair).Away) }

// Free returns the seats that nobody has.
func (t *Table) Free() engine.Seats { return t.Mode.Seats() &^ t.Where((*Chair).Taken) }

// Open returns the free seats that are kept for nobody.
func (t *Table) Open() engine.Seats {
	return t.Where(func(c *Chair) bool { return !c.Taken() && c.KeptFor == 0 })
}

// KeptFor returns the seat that is kept for the player, or NoSeat.
func (t *Table) KeptFor(id person.ID) engine.Seat {
	return t.Where(func(c *Chair) bool { return id != 0 && c.KeptFor == id }).First()
}

// AllReady reports whether a match can start.
func (t *Table) AllReady() bool {
	return t.Stage != Playing && t.Dispute == nil && t.People() != 0 && t.Where(func(c *Chair) bool { return c.Ready }) == t.Mode.Seats()
}

// Rateable reports whether only accounts sit here.
func (t *Table) Rateable() bool {
	return t.Where(func(c *Chair) bool { return c.Computer != 0 || c.Player.Guest() }) == 0
}

// AgreedToRate reports whether a match that started now would be rated.
func (t *Table) AgreedToRate() bool {
	return t.Rateable() && t.Where(func(c *Chair) bool { return c.Agrees }) == t.People()
}

// SeatForNewcomer returns the seat that a newcomer gets: the one that they ask for, else the
// one kept for them, else the one opposite their partner, else the first open one.
// wanted is NoSeat for any.
func (t *Table) SeatForNewcomer(id, partner person.ID, wanted engine.Seat) (engine.Seat, error) {
	free, kept := t.Open(), t.KeptFor(id)
	if kept != engine.NoSeat {
		free = free.With(kept)
	}
	if free == 0 && t.Stage == Gathering { // a guest who returns by the invitation has a new ID, so their chair is offered
		free = t.Where((*Chair).AbsentGuest)
	}
	switch {
	case t.Stage == Over && (t.People() == 0 && t.Host == 0 || free == 0):
		return engine.NoSeat, refuse.Finished
	case t.Stage == Playing || free == 0:
		return engine.NoSeat, refuse.TableFull
	case wanted != engine.NoSeat && !free.Has(wanted):
		return engine.NoSeat, refuse.SeatTaken
	case wanted != engine.NoSeat:
		return wanted, nil
	case kept != engine.NoSeat:
		return kept, nil
	}
	if seat := t.SeatOf(partner); seat != engine.NoSeat && t.Mode.Side(seat)&free != 0 {
		free &= t.Mode.Side(seat)
	}
	return free.First(), nil
}

// Seat puts a newcomer in a seat that SeatForNewcomer gave. The first to sit is host.
func (t *Table) Seat(seat engine.Seat, c Chair) {
	t.OpenKeptSeat(c.Player)
	t.Dequeue(c.Player)
	t.Vacate(seat)
	c.Ready, c.Agrees, c.Wins = t.readyUnasked(), t.Rated, max(c.Wins, t.score(c.Player).Wins)
	if t.People() == 0 && t.Host == 0 {
		t.Host = c.Player
	}
	t.Chairs[seat] = c
}

// Replace gives a guest's chair to a guest who is taken to be the same person. They get its score too, and are host if that one was.
func (t *Table) Replace(seat engine.Seat, c Chair) {
	old, host := t.Chairs[seat], t.Host
	if own := t.SeatOf(c.Player); own != engine.NoSeat {
		t.Vacate(own)
	}
	t.Seat(seat, c)
	t.Chairs[seat].Wins, t.Chairs[seat].InARow = old.Wins, old.InARow
	t.Host = host
	if host == old.Player {
		t.Host = c.Player
	}
	t.Scores = slices.DeleteFunc(slices.Clone(t.Scores), func(s Score) bool { return s.Player == c.Player })
	if i := slices.IndexFunc(t.Scores, func(s Score) bool { return s.Player == old.Player }); i >= 0 {
		t.Scores[i].Player = c.Player
	}
}

// KeepSeat holds an open seat for somebody who is invited, in place of any that was
// kept for them before. wanted is NoSeat for any.
func (t *Table) KeepSeat(invited person.Named, wanted engine.Seat) error {
	id := invited.ID
	t.OpenKeptSeat(id)
	open := t.Open()
	switch {
	case t.Stage != Gathering:
		return refuse.Started
	case t.SeatOf(id) != engine.NoSeat:
		return refuse.Unavailable.About(invited.Name)
	case open == 0:
		return refuse.TableFull
	case wanted == engine.NoSeat:
		wanted = open.First()
	case !open.Has(wanted):
		return refuse.SeatTaken
	}
	t.Chairs[wanted] = Chair{KeptFor: id}
	t.Removed = lists.Without(t.Removed, id)
	return nil
}

// OpenKeptSeat opens the seat that was kept for the player, if one was.
func (t *Table) OpenKeptSeat(id person.ID) {
	if seat := t.KeptFor(id); seat != engine.NoSeat {
		t.Chairs[seat] = Chair{}
	}
}

// readyUnasked reports whether a player who sits down is ready without saying so.
func (t *Table) readyUnasked() bool { return t.Instant && t.Stage == Gathering }

// Vacate empties a chair.
func (t *Table) Vacate(seat engine.Seat) {
	id := t.Chairs[seat].Player
	t.Chairs[seat] = Chair{}
	if t.Dispute != nil && t.Dispute.contest.In().Has(seat) {
		t.Dispute = nil
	}
	if id != 0 && id == t.Host {
		t.PassOnHost()
	}
}

// PassOnHost chooses a new host after the old one has left: the first who sits, or else the first in the queue.
func (t *Table) PassOnHost() {
	t.Host = 0
	switch {
	case t.People() != 0:
		t.Host = t.FirstPerson().Player
	case len(t.Queue) > 0:
		t.Host = t.Queue[0]
	}
}

// ReadyButAway returns the seats of a live table whose players said that they were ready, and then left.
func (t *Table) ReadyButAway() engine.Seats {
	return t.Where(func(c *Chair) bool { return c.Ready && c.Away() && !t.readyUnasked() })
}

// WasRemoved reports whether the host has removed the player from this table.
func (t *Table) WasRemoved(id person.ID) bool { return slices.Contains(t.Removed, id) }

// Members lists who belongs to the table: those who sit, those who queue, and the host.
func (t *Table) Members() (ids []person.ID) {
	for seat := range t.People().All() {
		ids = append(ids, t.Chairs[seat].Player)
	}
	ids = append(ids, t.Queue...)
	if t.Host != 0 && !slices.Contains(ids, t.Host) {
		ids = append(ids, t.Host)
	}
	return ids
}

// Mentions reports whether the table shows the player's name anywhere.
func (t *Table) Mentions(id person.ID) bool {
	return t.SeatOf(id) != engine.NoSeat || t.KeptFor(id) != engine.NoSeat || t.Host == id || slices.Contains(t.Queue, id) ||
		slices.ContainsFunc(t.Scores, func(s Score) bool { return s.Player == id })
}
