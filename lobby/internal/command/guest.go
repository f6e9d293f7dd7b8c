package command

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// resume brings a guest back to their seat, their place in a queue or their tournament, whoever the session was before.
func resume(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if err := w.SecretGuesses.Check(s.Network()); err != nil {
		return protocol.Reply{}, err
	}
	token := code.Canonical(args[0])
	hash := code.Hash(token)
	guest := w.Player(person.OfGuest(hash))
	if guest != s.Player {
		if err := s.CheckMayWatch(); err != nil {
			return protocol.Reply{}, err
		}
	}
	badToken := func() (protocol.Reply, error) {
		w.SecretGuesses.Wrong(s.Network())
		return protocol.Reply{}, refuse.BadToken
	}
	if guest == nil || guest.TokenHash != hash {
		return badToken()
	}
	for _, t := range w.LoadLiveTables(guest) {
		if err := reclaim(w, guest, t); err != nil {
			return protocol.Reply{}, err
		}
	}
	hasPlace := slices.ContainsFunc(guest.Tables(), func(t *world.Table) bool { return slices.Contains(t.Members(), guest.ID) })
	entered := w.Store.OpenEntries(guest.ID, hash)
	if !hasPlace && len(entered) == 0 {
		return badToken()
	}
	if guest != s.Player && s.InLiveChair() {
		s.Player.FreeLiveSeat()
	}
	s.Become(guest)
	w.Change(guest)
	guest.Token = token
	if err := guest.RegainName(); err != nil {
		return protocol.Reply{}, err
	}
	s.ReturnToOwnPlace()
	s.ReturnToSoloMatch()
	if hasPlace {
		return seatReply(s), nil
	}
	t, err := w.Tournament(entered[0])
	if err != nil {
		return protocol.Reply{}, err
	}
	s.Follow(t)
	return protocol.Reply{Code: t.Code, Token: token}, nil
}

// reclaim gives a guest their seat at a table back, if it was handed to another guest. That other
// guest gets their own name back.
func reclaim(w *world.World, guest *world.Player, t *world.Table) error {
	if !t.Running() || t.Match.EarlierSeat(guest.TokenHash) == engine.NoSeat {
		return nil
	}
	if guest.CheckFree() != nil {
		return refuse.MatchRunning
	}
	holder := w.Player(t.Match.Seats[t.Match.EarlierSeat(guest.TokenHash)].Player)
	if err := t.Play(func(m *match.Match) error { return m.Reclaim(&guest.Account) }); err != nil || holder == nil || holder.OwnName == "" {
		return err
	}
	return holder.RenameIfFree(holder.OwnName)
}

// handBack is for a guest who has lost their token. It gives an absent guest's seat and name to the
// spectator whom the host knows to be that guest. If the spectator has no claim to the seat, it is
// refused until the seat is overdue.
func handBack(w *world.World, s *world.Session, args []string) error {
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return err
	case t.TournamentCode() != "":
		return refuse.InTournament
	case !t.MayHandBack(s.Player.ID):
		return refuse.NotHost
	}
	seat, err := t.ParseSeat(args[0])
	guest, _ := w.FindPlayer(args[1]) // an unknown name is refused below, as nil is not among the returners
	switch {
	case err != nil:
		return err
	case !t.Running() || !t.Chairs[seat].AbsentGuest():
		return refuse.NotAbsent
	}
	switch claimed, yes := guest != nil && t.Claimant(seat) == guest, len(args) == 2; {
	case claimed && !yes:
		t.RefuseClaim(seat, guest)
		return nil
	case claimed && guest.CheckFree() == nil:
	case !yes:
		return refuse.NotClaimed.About(args[1])
	case !t.Match.Public.Alive.Has(seat):
		return refuse.NotAbsent
	case !slices.Contains(t.Returners(), guest):
		return refuse.NotReturner.About(args[1])
	case !(t.Match.Overdue() | t.Match.StandIns()).Has(seat):
		return refuse.NotOverdue
	}
	return t.HandBack(seat, guest)
}
