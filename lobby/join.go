package lobby

import (
	"cmp"
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

func (s *Session) join(args []string) (reply Reply, err error) {
	l, wanted := s.lobby, optional(args, 1)
	if used, err := s.usePairCode(args[0]); used {
		return reply, err
	}
	if l.isTournament(args[0]) {
		return s.enter(args)
	}
	var waiting bool // a daily table, whose seats are given in the store
	take := func(t *table) (err error) {
		if waiting = t.stored != nil; !waiting {
			reply, err = s.joinTable(t, wanted)
		}
		return err
	}
	if err = s.atCode(args[0], take); err != nil || !waiting {
		return reply, err
	}
	typed := code.Canonical(args[0])
	reply, err = s.sitDaily(func(p daily.Player) (store.DailyChange, error) { return l.daily.Join(p, typed, wanted) })
	if errors.Is(err, store.ErrNotFound) { // it has just started, or gone
		l.syncDaily(typed)
		if err = s.atCode(args[0], take); err == nil && waiting {
			err = refuse.Storage
		}
	}
	return reply, err
}

// joinTable takes a free seat at a live table, or goes to the player's own at any.
func (s *Session) joinTable(t *table, word string) (Reply, error) {
	wanted, err := t.ParseSeat(word)
	own := t.SeatOf(s.player.ID)
	switch {
	case own == engine.NoSeat && err != nil:
		return Reply{}, err
	case own == engine.NoSeat:
		if err := s.player.checkFree(); err != nil {
			if own := s.player.table(); own != nil && own.solo() { // so that nobody gives it up in vain
				_, errSeat := s.seatFor(t, wanted)
				err = cmp.Or(errSeat, err)
			}
			return Reply{}, err
		}
		return s.takeSeat(t, wanted, false)
	case s.barredFrom(t):
		return Reply{}, refuse.KeyTooNew
	case word != "" && wanted != own, s.table == t && s.seated && s.visitor.Via == ViaAPI && !t.daily():
		return Reply{}, refuse.AlreadySeated.About(t.code)
	}
	s.returnTo(t)
	return s.seatReply(), nil
}

// seatFor returns the seat that the player would get, if they were free.
func (s *Session) seatFor(t *table, wanted engine.Seat) (engine.Seat, error) {
	p := s.player
	seat, err := t.Offer(p.ID, p.partner().ID, wanted)
	switch {
	case errors.Is(err, refuse.TableFull):
		return engine.NoSeat, refuse.TableFull.About(s.likelySeat(t))
	case err != nil:
		return engine.NoSeat, err
	case t.daily() || t.tournament() != "":
		return engine.NoSeat, refuse.Finished
	case t.starting:
		return engine.NoSeat, refuse.TableFull
	case t.checkWelcome(p.ID) != nil:
		return engine.NoSeat, t.checkWelcome(p.ID)
	}
	return seat, nil
}

// takeSeat gives a new chair to a player who may leave the one that they have.
func (s *Session) takeSeat(t *table, wanted engine.Seat, ready bool) (Reply, error) {
	seat, err := s.seatFor(t, wanted)
	if err != nil {
		return Reply{}, err
	}
	if l, id, c := s.lobby, s.player.ID, t.Chairs[seat]; c.AbsentGuest() && id.Guest() && s.cameAs(c.Name) {
		l.later(func() { l.passName(id, c.Name) })
	}
	next := t.Table
	next.Seat(seat, s.newChair())
	next.Chairs[seat].Ready = next.Chairs[seat].Ready || ready
	t.setSeating(next)
	s.moveTo(t, true)
	s.showWayBack(t)
	reply := s.seatReply()
	t.publish()
	t.proceed()
	return reply, nil
}

// checkWelcome refuses a seat to somebody whom the host has blocked or removed.
func (t *table) checkWelcome(id person.ID) error {
	if host := t.lobby.players[t.Host]; host != nil && (host.Info().Blocks(id) || t.WasRemoved(id)) {
		return refuse.Unavailable.About(host.name())
	}
	return nil
}

func (s *Session) watch(args []string) (reply Reply, err error) {
	if s.lobby.isTournament(args[0]) {
		return s.watchTournament(args[0])
	}
	if err := s.locked(s.checkMayWatch); err != nil {
		return reply, err
	}
	err = s.atCode(args[0], func(t *table) error {
		if err := s.checkMayWatch(); err != nil { // again: quick pairing may have been quicker
			return err
		}
		wasInLiveChair := s.seated && !s.table.daily()
		s.passOnSeek()
		if s.moveTo(t, false); wasInLiveChair {
			s.lobby.vacate(s.player.ID)
		}
		reply.Code = t.code
		t.refresh()
		t.show(s, t.match != nil)
		s.showWayBack(t)
		t.proceed()
		return nil
	})
	return reply, err
}

// checkMayWatch refuses a session whose live chair needs it. The player's other connections may watch.
func (s *Session) checkMayWatch() error {
	if s.seated && !s.table.daily() && s.table.binds(s.player.ID) {
		return refuse.AlreadySeated.About(s.table.code)
	}
	return nil
}

func (s *Session) leave([]string) error {
	return s.locked(func() error {
		switch t, p := s.table, s.player; {
		case t == nil && p.seek != nil:
			p.stopSeeking()
		case t == nil && s.tournament != nil:
			s.followTournament(nil)
		case t == nil:
			return refuse.NoTable
		case !s.seated || t.daily():
			s.leaveTable()
		case t.Stage == seating.Playing && t.binds(p.ID) || t.starting:
			return refuse.StillPlaying
		default:
			s.lobby.vacate(p.ID)
		}
		return nil
	})
}
