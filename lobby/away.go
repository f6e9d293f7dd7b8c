package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/words"
)

// missed returns the seats that are still in, and played by nobody.
func (t *table) missed() (seats engine.Seats) {
	for seat := range (t.seats((*chair).away) & t.match.public.Alive).All() {
		if !t.match.stored.Seats[seat].StandIn {
			seats = seats.With(seat)
		}
	}
	return seats
}

// noteWaiting starts the table's patience with whoever is away when it needs them.
func (t *table) noteWaiting() {
	m := t.match
	if m.resuming && t.missed() == 0 {
		m.unpause()
		t.publish()
	}
	if m.resuming {
		return
	}
	for seat := range (t.missed() & m.public.Waiting).All() {
		if c := &t.chairs[seat]; c.waitedSince.IsZero() {
			c.waitedSince = time.Now()
			t.publish()
		}
	}
}

// waitUntil is when the others may choose what to do about the seat, or zero.
func (t *table) waitUntil(seat engine.Seat) time.Time {
	switch {
	case !t.running() || !t.missed().Has(seat):
	case t.match.resuming:
		return t.match.pauseUntil.Add(awayPatience)
	case !t.chairs[seat].waitedSince.IsZero():
		return t.chairs[seat].waitedSince.Add(awayPatience)
	}
	return time.Time{}
}

func (t *table) noteOverdue() {
	for seat := range t.people().All() {
		if c := &t.chairs[seat]; !c.overdue && passed(t.waitUntil(seat)) {
			c.overdue = true
			t.publish()
		}
	}
}

func (t *table) welcomeBack(seat engine.Seat) {
	c := &t.chairs[seat]
	if !c.away() {
		return
	}
	c.awaySince, c.waitedSince, c.overdue = time.Time{}, time.Time{}, false
	if t.running() && t.match.stored.Seats[seat].StandIn {
		t.match.stored.Seats[seat].StandIn = false
		_ = t.saveSeat(t.match.stored.Seats[seat]) // they have their seat back even on a full disk
	}
	t.publish()
}

// absent is the others' choice about somebody whom they have waited for long enough.
func (s *Session) absent(args []string) error {
	return s.inSeat(func(t *table, _ engine.Seat) error {
		seat, err := t.parseSeat(args[0])
		switch {
		case err != nil:
			return err
		case !passed(t.waitUntil(seat)):
			return errNotOverdue
		case args[1] == "resign":
			return t.play(seat, engine.Action{Verb: engine.Resign, Reason: engine.Away})
		case args[1] == "computer" && t.rated():
			return errRated
		case args[1] == "computer":
			stored := t.match.stored.Seats[seat]
			stored.StandIn = true
			if err := t.saveSeat(stored); err != nil {
				return err
			}
		}
		t.chairs[seat].waitedSince, t.chairs[seat].overdue = time.Now(), false
		t.publish()
		return nil
	})
}

// absentGuests are the seats that the host may hand back. A guest's match is never rated.
func (t *table) absentGuests() engine.Seats {
	if !t.running() {
		return 0
	}
	return t.seats((*chair).absentGuest) & t.match.public.Alive
}

// returners are the watching guests who could be handed a seat, by name.
func (t *table) returners() (sessions []*Session) {
	if t.absentGuests() == 0 {
		return nil
	}
	for s := range t.watchers {
		if p := s.player; p.guest() && p.table == nil && t.match.seatOf(p) == engine.NoSeat {
			sessions = append(sessions, s)
		}
	}
	slices.SortFunc(sessions, func(a, b *Session) int { return int(a.player.id - b.player.id) }) // newest first
	return sessions
}

// handBack gives an absent guest's seat to the watcher whom the host knows to be them.
func (s *Session) handBack(args []string) error {
	return s.asHost(func(t *table) error {
		seat, err := t.parseSeat(args[0])
		if err != nil {
			return err
		}
		if !t.absentGuests().Has(seat) {
			return errNotAbsent
		}
		named := t.lobby.names[words.Skeleton(args[1])]
		returners := t.returners()
		i := slices.IndexFunc(returners, func(r *Session) bool { return r.player == named })
		if i < 0 {
			return errNotReturner.About(args[1])
		}
		return t.handOver(seat, returners[i])
	})
}

func (t *table) handOver(seat engine.Seat, s *Session) error {
	m, old, p, wins := t.match, t.chairs[seat].player, s.player, t.chairs[seat].wins
	p.table = t // held for them while the disk works
	if err := t.saveSeat(t.storedSeat(seat, &chair{player: p, wins: wins, bot: m.stored.Seats[seat].Bot})); err != nil {
		p.table = nil
		return err
	}
	old.matches = without(old.matches, m)
	t.vacate(seat)
	delete(t.watchers, s)
	t.seatPlayer(s, seat)
	t.chairs[seat].wins = wins
	m.enrol(seat, p)
	t.publish()
	t.show(s, true)
	return nil
}
