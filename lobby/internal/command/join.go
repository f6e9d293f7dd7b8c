package command

import (
	"cmp"
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// join takes the code of a table, of a tournament, of a live seek, or for a pair.
func join(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if friend := ownerOfPairCode(w, s, args[0]); friend != nil {
		return protocol.Reply{}, s.Player.PairWith(friend)
	}
	if isTournament(w, args[0]) {
		return enterByInvitation(w, s, args[0])
	}
	if s.SeesLiveSeek(code.Canonical(args[0])) {
		if err := s.Player.CheckNotSilenced(); err != nil {
			return protocol.Reply{}, err
		}
		return accept(w, s, args)
	}
	t, err := world.FindByCode(s, args[0], w.Table)
	if err != nil {
		return protocol.Reply{}, err
	}
	return joinTable(w, s, t, optional(args, 1))
}

func isTournament(w *world.World, word string) bool {
	return w.Store.IsTournament(code.Canonical(word))
}

// joinTable takes a free seat, or goes to the player's own. The word for the seat may be empty.
func joinTable(w *world.World, s *world.Session, t *world.Table, word string) (protocol.Reply, error) {
	wanted, err := t.ParseSeat(word)
	own := t.SeatOf(s.Player.ID)
	switch {
	case own != engine.NoSeat && s.LockedOutOf(t):
		err = refuse.KeyTooNew
	case own != engine.NoSeat && word != "" && wanted != own:
		err = refuse.AlreadySeated.About(t.Code)
	case own != engine.NoSeat && t.Adjourned():
		if err = s.CheckMayChangeSeat(); err == nil {
			s.Player.FreeLiveSeat()
			s.GoTo(t, true)
		}
	case own != engine.NoSeat:
		s.GoTo(t, true)
	case err != nil:
	case t.Daily() && t.Match == nil:
		if err = seatDailyParty(w, s, t, wanted); err == nil {
			s.GoTo(t, true)
		}
	default:
		if err = s.CheckMayChangeSeat(); err == nil {
			err = takeSeat(w, s, t, wanted, false)
		}
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	return seatReply(s), nil
}

// seatFor returns the seat that the player would get at a live table.
func seatFor(w *world.World, s *world.Session, t *world.Table, wanted engine.Seat) (engine.Seat, error) {
	seat, err := t.SeatForNewcomer(s.Player.ID, s.Player.Partner, wanted)
	switch {
	case errors.Is(err, refuse.TableFull):
		return engine.NoSeat, refuse.TableFull.About(likelyOwnSeat(w, s, t))
	case err != nil:
		return engine.NoSeat, err
	case t.Daily() || t.TournamentCode() != "":
		return engine.NoSeat, refuse.Finished
	}
	return seat, t.CheckMaySit(s.Player.ID)
}

// takeSeat gives a live chair to a player who may leave the one that they have.
func takeSeat(w *world.World, s *world.Session, t *world.Table, wanted engine.Seat, ready bool) error {
	if wanted == engine.NoSeat && s.CheckStorage() == nil {
		if returned, err := t.ReturnToChair(s); returned {
			return err
		}
	}
	seat, err := seatFor(w, s, t, wanted)
	if err = cmp.Or(err, s.CheckStorage()); err != nil {
		return err
	}
	absent := w.Player(t.Chairs[seat].Player) // a guest, if the table was full
	next := t.Table
	next.Seat(seat, s.NewChair())
	next.Chairs[seat].Ready = next.Chairs[seat].Ready || ready
	t.SetSeating(next)
	s.MoveTo(t, true)
	t.Claim(s)
	hintAtOwnSeat(w, s, t)
	if absent != nil && s.Player.ID.Guest() && hasUserName(s, absent.Name) {
		return s.Player.TakeNameOf(absent)
	}
	return nil
}

func watch(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if isTournament(w, args[0]) {
		return watchTournament(w, s, args[0])
	}
	if err := s.CheckMayWatch(); err != nil {
		return protocol.Reply{}, err
	}
	t, err := world.FindByCode(s, args[0], w.Table)
	if err != nil {
		return protocol.Reply{}, err
	}
	if s.Table == t && s.InLiveChair() && t.PlayerMustStay(s.Player.ID) {
		return protocol.Reply{}, refuse.AlreadySeated.About(t.Code)
	}
	s.PassOnSeek()
	if s.InLiveChair() {
		s.Player.FreeLiveSeat()
	} else {
		w.ReconcileAfter(0)
	}
	if t.Running() { // between matches, whoever only asks to watch is not seated
		t.Claim(s)
	}
	s.GoTo(t, false)
	hintAtOwnSeat(w, s, t)
	return protocol.Reply{Code: t.Code}, nil
}

// visit follows an invitation: to a seat if there is one, and else to watch.
func visit(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	reply, err := join(w, s, args)
	if errors.Is(err, refuse.TableFull) || errors.Is(err, refuse.Finished) {
		if reply, err = watch(w, s, args); err == nil && s.Table != nil && !s.Table.Running() {
			s.Table.Claim(s)
		}
	}
	return reply, err
}

// likelyOwnSeat returns the name on a guest's chair that may be the session's own, or "". A guest
// whose connection has died comes back as a new guest, under another name. Nothing proves who they
// are, so the name is used only for a hint.
func likelyOwnSeat(w *world.World, s *world.Session, t *world.Table) string {
	if s.Player.ID.HasAccount() || t.Stage == seating.Over {
		return ""
	}
	for seat := range t.People().All() {
		c := &t.Chairs[seat]
		if p := w.Player(c.Player); p != nil && p.ID.Guest() && p != s.Player {
			if sameNetwork := p.Arrival.Network == s.Player.Arrival.Network; c.Away() && sameNetwork || hasUserName(s, p.Name) {
				return p.Name
			}
		}
	}
	return ""
}

// hasUserName reports whether the session's SSH user name is this name, or looks like it.
func hasUserName(s *world.Session, name string) bool {
	return words.Skeleton(name) == words.Skeleton(s.User)
}

func hintAtOwnSeat(w *world.World, s *world.Session, t *world.Table) {
	if name := likelyOwnSeat(w, s, t); name != "" {
		s.Notify(notice.YourSeat.About(name).On(t.Code))
	}
}
