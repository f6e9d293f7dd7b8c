package lobby

import (
	"errors"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

func (s *Session) newTable(args []string) (Reply, error) {
	o, err := parseOptions(args, "clock", "bots")
	if err != nil {
		return Reply{}, err
	}
	o.brisk = true
	return s.host(o, []*Session{s})
}

func (s *Session) openTable(args []string) (Reply, error) {
	o, err := parseOptions(args, "clock", "bots", "listed", "lang")
	if err != nil {
		return Reply{}, err
	}
	party, err := s.party(o.mode)
	if err != nil {
		return Reply{}, err
	}
	return s.host(o, party)
}

// host opens a table, with the session in red and its partner opposite.
func (s *Session) host(o options, party []*Session) (Reply, error) {
	if err := s.player.checkFree(); err != nil {
		return Reply{}, err
	}
	code, err := s.lobby.freshCode()
	if err == nil {
		err = gatherParty(party)
	}
	if err != nil {
		return Reply{}, err
	}
	t := s.lobby.addTable(o, code)
	err = t.change(func() error {
		t.host = s.player
		for i, member := range party {
			t.seatPlayer(member, engine.Seat(2*i))
			t.chairs[2*i].ready = o.brisk || o.bots != 0
		}
		if o.bots == 0 {
			t.publish()
			return nil
		}
		t.fill(o.bots)
		if t.start(); t.match == nil {
			t.close()
			return errStorage
		}
		return nil
	})
	return s.seatReply(), err
}

// party is the session and, in pairs, its partner's.
func (s *Session) party(mode engine.Mode) ([]*Session, error) {
	partner := s.player.partner
	if partner == nil || mode != engine.Pairs {
		return []*Session{s}, nil
	}
	if err := s.player.checkFree(); err != nil {
		return nil, err
	}
	if partner.session() == nil || partner.checkFree() != nil {
		return nil, errUnavailable.About(partner.name)
	}
	return []*Session{s, partner.session()}, nil
}

// gatherParty leaves its sessions idle. It may let go of the lock.
func gatherParty(party []*Session) error {
	if err := party[0].checkAbandoned(); err != nil {
		return err
	}
	for _, member := range party {
		if err := member.stepAway(); err != nil {
			return err
		}
	}
	if !allIdle(party) {
		return errUnavailable.About(party[len(party)-1].player.name)
	}
	return nil
}

// lookUp finds the table that a code leads to, or else its stored match. It
// may let go of the lock.
func (s *Session) lookUp(code string) (*table, *store.Match, error) {
	if err := s.mayGuess(codeGuess); err != nil {
		return nil, nil, err
	}
	if t := s.lobby.codes[canonical(code)]; t != nil {
		return t, nil, nil
	}
	stored, err := s.storedMatch(code)
	return nil, stored, err
}

func (s *Session) storedMatch(code string) (stored *store.Match, err error) {
	l := s.lobby
	err = l.onDisk(func() (err error) { stored, err = l.store.Match(canonical(code)); return err })
	if errors.Is(err, store.ErrNotFound) {
		if l.codes[canonical(code)] != nil {
			return nil, errNotStarted
		}
		s.guessedWrong(codeGuess)
		return nil, errUnknownCode.About(code)
	}
	return stored, err
}

func (s *Session) join(args []string) (Reply, error) {
	if friend := s.lobby.pairCodes[canonical(args[0])]; friend != nil && s.mayGuess(codeGuess) == nil {
		return Reply{}, s.lobby.formPair(s.player, friend)
	}
	if t := s.player.table; t != nil && s.lobby.codes[canonical(args[0])] == t {
		return s.rejoin(t, optional(args, 1))
	}
	t, _, err := s.lookUp(args[0])
	switch {
	case err != nil:
		return Reply{}, err
	case t == nil:
		return Reply{}, errFinished
	}
	return s.joinTable(t, optional(args, 1))
}

// rejoin leads back to the player's own chair. It gives no second one.
func (s *Session) rejoin(t *table, wish string) (Reply, error) {
	if seat, _ := engine.ParseSeat(wish); s.seated && s.visitor.Via == ViaAPI || wish != "" && seat != t.seatOf(s.player) {
		return Reply{}, errAlreadySeated.About(t.code)
	}
	err := s.takeOwnSeat(t)
	return s.seatReply(), err
}

func (s *Session) joinTable(t *table, wish string) (Reply, error) {
	// Check first, so that a refusal does not cost the place that the session has.
	if _, err := t.offerSeat(s.player, wish); err != nil {
		return Reply{}, err
	}
	if s.table != t || s.player.table != nil { // a watcher who sits down does not leave in between
		if err := s.stepAway(); err != nil {
			return Reply{}, err
		}
	}
	err := t.change(func() error {
		seat, err := t.offerSeat(s.player, wish)
		if err != nil {
			return err
		}
		if other := s.player.table; other != nil {
			return errAlreadySeated.About(other.code)
		}
		delete(t.watchers, s)
		t.vacate(seat)
		t.seatPlayer(s, seat)
		if t.match == nil && t.host == nil { // that was the host's chair
			t.host = s.player
		}
		t.publish()
		return nil
	})
	return s.seatReply(), err
}

// offerSeat returns the seat that the player would get.
func (t *table) offerSeat(p *player, wish string) (engine.Seat, error) {
	if err := p.checkFree(); err != nil {
		return engine.NoSeat, err
	}
	free := t.free()
	if free == 0 && t.match == nil { // a guest who comes back by the invitation is a stranger
		free = t.seats((*chair).absentGuest)
	}
	seat := free.First()
	if p.partner != nil && p.partner.table == t {
		if beside := t.mode.Side(t.seatOf(p.partner)) & free; beside != 0 {
			seat = beside.First()
		}
	}
	if wish != "" {
		var err error
		if seat, err = t.parseSeat(wish); err != nil {
			return seat, err
		}
	}
	switch {
	case t.over() && (t.people() == 0 || free == 0):
		return seat, errFinished
	case t.running() || free == 0:
		return seat, errTableFull
	case !free.Has(seat):
		return seat, errSeatTaken
	case t.host != nil && (t.host.blocks(p) || slices.Contains(t.removed, p.id)):
		return seat, errUnavailable.About(t.host.name)
	}
	return seat, nil
}

func (s *Session) watch(args []string) (Reply, error) {
	if s.seated {
		if err := s.player.checkFree(); err != nil {
			return Reply{}, err
		}
	}
	t, stored, err := s.lookUp(args[0])
	if err != nil {
		return Reply{}, err
	}
	if t != nil && s.table == t && !s.seated {
		t.show(s, t.match != nil)
		return Reply{Code: t.code}, nil
	}
	if err := s.leaveAsThisSession(); err != nil {
		return Reply{}, err
	}
	if t == nil || t.closed {
		if t, err = s.finishedTable(args[0], stored); err != nil {
			return Reply{}, err
		}
	}
	err = t.change(func() error {
		if s.table != nil { // quick pairing was quicker
			return errAlreadySeated.About(s.table.code)
		}
		s.passOnSeek()
		s.table, s.aside, t.watchers[s] = t, false, struct{}{}
		t.refresh()
		t.show(s, t.match != nil)
		return nil
	})
	return Reply{Code: t.code}, err
}

// finishedTable sets a finished match up again, for as long as somebody looks at it.
func (s *Session) finishedTable(code string, stored *store.Match) (t *table, err error) {
	l := s.lobby
	if stored == nil {
		if stored, err = s.storedMatch(code); err != nil {
			return nil, err
		}
	}
	m, err := l.replay(stored)
	switch {
	case err != nil || stored.Result == engine.NoResult: // running, yet at no table: it is damaged
		return nil, errStorage
	case l.codes[stored.Code] != nil:
		return l.codes[stored.Code], nil
	}
	t = l.addTable(options{mode: stored.Mode, clock: m.clock, language: stored.Language}, stored.Code)
	t.match = m
	return t, nil
}
