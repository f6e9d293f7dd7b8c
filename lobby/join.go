package lobby

import (
	"slices"

	"tsuefa/engine"
)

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
