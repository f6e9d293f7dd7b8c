package lobby

import (
	"net/netip"
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
)

// seatPlayer gives the session's player a free chair.
func (t *table) seatPlayer(s *Session, seat engine.Seat) {
	p := s.player
	t.lobby.stopSeeking(p)
	t.chairs[seat] = chair{player: p, bot: s.visitor.Via == ViaAPI, ready: t.brisk && t.match == nil}
	p.table, s.table, s.seated = t, t, true
	p.wake()
}

// vacate empties a chair, and sends whoever sat in it to the lobby.
func (t *table) vacate(seat engine.Seat) {
	p := t.chairs[seat].player
	t.chairs[seat] = chair{}
	if p == nil {
		return
	}
	if t.dispute != nil && t.dispute.contest.In().Has(seat) {
		t.dispute = nil
	}
	for _, s := range p.seatedSessions() {
		t.dismiss(s)
	}
	if t.host == p {
		if t.host = nil; t.people() != 0 {
			t.host = t.chairs[t.people().First()].player
		}
	}
	p.table = nil
	p.wake()
	t.lobby.forgetIfGone(p)
}

// dismiss sends one session to the lobby. Its player keeps their chair.
func (t *table) dismiss(s *Session) {
	delete(t.watchers, s)
	s.table, s.seated = nil, false
	s.wakeNow()
}

// binds reports whether the player's chair keeps them from taking another.
func (t *table) binds(p *player) bool {
	return t.match == nil || t.running() && t.match.public.Alive.Has(t.seatOf(p))
}

// stand gives up a chair that no running match needs.
func (t *table) stand(seat engine.Seat) error {
	if t.running() {
		gone := t.match.stored.Seats[seat]
		gone.Gone = true
		if err := t.saveSeat(gone); err != nil {
			return err
		}
	}
	t.vacate(seat)
	t.publish()
	return nil
}

// getUp takes the session from its table, and leaves its chair waiting. It may
// let go of the lock.
func (s *Session) getUp() {
	for s.table != nil {
		t := s.table
		err := s.atTable(func(t *table) error {
			seat := s.seat()
			t.dismiss(s)
			t.noteDeparture(seat, s.visitor.Address)
			return nil
		})
		if err != nil && s.table == t {
			t.dismiss(s)
		}
	}
}

func (t *table) noteDeparture(seat engine.Seat, from netip.Addr) {
	if seat == engine.NoSeat {
		t.refresh()
		return
	}
	if c := &t.chairs[seat]; len(c.player.seatedSessions()) == 0 {
		c.awaySince, c.leftFrom, c.ready = time.Now(), Network(from), t.brisk && t.match == nil
		t.publish()
	}
}

// freeAbandonedChairs runs between matches. Before a match a chair is kept for
// a little while, in case its connection only dropped.
func (t *table) freeAbandonedChairs() {
	abandoned := t.seats(func(c *chair) bool {
		return c.away() && (t.match != nil || time.Since(c.awaySince) >= awayPatience)
	})
	for seat := range abandoned.All() {
		t.vacate(seat)
	}
	if abandoned != 0 {
		t.publish()
	}
}

// checkAbandoned keeps one address from filling the memory with matches that it
// starts and leaves, as each waits a day.
func (s *Session) checkAbandoned() error {
	limit, from, left := s.lobby.config.AbandonedPerAddress, Network(s.visitor.Address), 0
	if limit == 0 {
		return nil
	}
	for _, t := range s.lobby.tables {
		left += t.seats(func(c *chair) bool { return c.away() && c.leftFrom == from }).Len()
	}
	if left >= limit {
		return errAbandoned.About(strconv.Itoa(limit))
	}
	return nil
}

// takeOwnSeat puts the session in the chair that its player has at t. It may
// let go of the lock.
func (s *Session) takeOwnSeat(t *table) error {
	if !s.seated {
		s.getUp()
	}
	return t.change(func() error {
		if s.player.table != t {
			return errNoTable
		}
		s.table, s.seated, s.aside = t, true, false
		t.welcomeBack(s.seat())
		t.refresh()
		t.show(s, t.match != nil)
		return nil
	})
}

// checkFree refuses a player whose chair binds them.
func (p *player) checkFree() error {
	if t := p.table; t != nil && t.binds(p) {
		return errAlreadySeated.About(t.code)
	}
	return nil
}

// stepAway frees the session and its player for another table. It may let go
// of the lock.
func (s *Session) stepAway() error {
	p := s.player
	for p.table != nil {
		t := p.table
		err := t.change(func() error {
			if err := p.checkFree(); err != nil || p.table != t {
				return err
			}
			return t.stand(t.seatOf(p))
		})
		if err != nil && p.table == t {
			return err
		}
	}
	s.getUp()
	return nil
}

// leaveAsThisSession is stepAway, but leaves alone a chair that the session is not in.
func (s *Session) leaveAsThisSession() error {
	if s.seated {
		return s.stepAway()
	}
	s.getUp()
	return nil
}

// allIdle reports whether the sessions can be seated this instant.
func allIdle(sessions []*Session) bool {
	return !slices.ContainsFunc(sessions, func(s *Session) bool { return s.err != nil || s.table != nil || s.player.table != nil })
}

func (s *Session) leave([]string) error {
	switch {
	case s.table == nil && s.player.seek != nil:
		s.lobby.stopSeeking(s.player)
		return nil
	case s.table != nil && !s.seated:
		s.getUp()
		return nil
	}
	return s.inSeat(func(t *table, seat engine.Seat) error {
		if t.running() && t.binds(s.player) {
			return errStillPlaying
		}
		return t.stand(seat)
	})
}
