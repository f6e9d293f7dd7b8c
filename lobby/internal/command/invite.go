package command

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// checkMayInvite refuses a player who is muted or silenced, or who has asked one of the others too often. It counts
// the invitation as a line of chat.
func checkMayInvite(w *world.World, s *world.Session, others ...*world.Player) error {
	if err := s.CheckMayTalk(); err != nil {
		return err
	}
	for _, other := range others {
		if w.Conduct.AskedTooOften(s.Player.ID, other.ID, w.Now) {
			return refuse.AskedTooOften.About(other.Name)
		}
	}
	return s.TakeChatAllowance()
}

// checkMayInviteLive is checkMayInvite for an offer that has to be answered now. Somebody who plays the
// computer alone can be invited, as on a small server that is how people wait for company.
func checkMayInviteLive(w *world.World, s *world.Session, other *world.Player) error {
	playsPeople := other.IsPlaying() && other.CheckFree() != nil
	switch {
	case !slices.ContainsFunc(other.Sessions, func(s *world.Session) bool { return s.Via != world.ViaInbox }):
		return refuse.Offline.About(other.Name)
	case other == s.Player:
		return refuse.Yourself
	case w.BlockBetween(s.Player.ID, other.ID) || !other.Online() || playsPeople || other.SilencedAt() != nil:
		return refuse.Unavailable.About(other.Name)
	}
	return checkMayInvite(w, s, other)
}

// checkMayInviteAccount is checkMayInvite for an offer that waits in an inbox.
func checkMayInviteAccount(w *world.World, s *world.Session, other *world.Player) error {
	switch {
	case other == s.Player:
		return refuse.Yourself
	case other.ID.Guest():
		return refuse.OtherIsGuest.About(other.Name)
	}
	return checkMayInvite(w, s, other)
}

// checkReachable refuses an account that is banned, or that has a block with the sender.
func checkReachable(w *world.World, other *world.Player, sender person.ID) error {
	if other.IsBanned() || w.BlockBetween(sender, other.ID) {
		return refuse.Unavailable.About(other.Name)
	}
	return nil
}

// challenge opens a table and invites somebody to it. If they have just made the same challenge, it accepts that instead.
func challenge(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	name, options := args[0], args[1:]
	if len(options) == 0 || strings.Contains(options[0], "=") || strings.EqualFold(options[0], string(terms.WithRated)) {
		options = append([]string{engine.Duel.String()}, options...)
	}
	r, err := terms.Parse(options, terms.WithClock, terms.WithRated)
	if err != nil {
		return protocol.Reply{}, err
	}
	other, err := w.FindPlayer(name)
	switch {
	case err != nil:
		return protocol.Reply{}, err
	case r.Clock.Daily():
		return challengeDaily(w, s, other, r.Terms)
	}
	for _, o := range s.Player.Offers() {
		if v := o.View; o.Live && o.Kind == offer.Seat && o.From == other.ID && r.Same(terms.Terms{Mode: v.Mode, Clock: v.Clock, Rated: v.Rated}) {
			return acceptSeat(w, s, o.Offer)
		}
	}
	if err := checkMayInviteLive(w, s, other); err != nil {
		return protocol.Reply{}, err
	}
	t, err := openLive(w, s, r.Terms)
	switch {
	case err != nil:
		return protocol.Reply{}, err
	case r.Rated && other.ID.Guest():
		return protocol.Reply{}, refuse.NotRateable
	}
	w.SendOffer(offer.Offer{Code: t.Code, Kind: offer.Seat, From: s.Player.ID, To: other.ID, Live: true})
	return seatReply(s), setReady(s, true, false) // so that a duel starts when it is accepted
}

// invite keeps a seat at the host's table.
func invite(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	other, err := w.FindPlayer(args[0])
	if err != nil {
		return protocol.Reply{}, err
	}
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return protocol.Reply{}, err
	case t.Host != s.Player.ID:
		return protocol.Reply{}, refuse.NotHost
	}
	seat, err := t.ParseSeat(optional(args, 1))
	switch {
	case err != nil:
	case t.Daily():
		if err = checkMayInviteAccount(w, s, other); err == nil {
			err = inviteDaily(w, t, other, seat)
		}
	default:
		err = inviteLive(w, s, other, seat)
	}
	return protocol.Reply{Code: t.Code}, err
}

func inviteLive(w *world.World, s *world.Session, other *world.Player, seat engine.Seat) error {
	if err := checkMayInviteLive(w, s, other); err != nil {
		return err
	}
	if err := s.Table.EditSeating(func(next *seating.Table) error { return next.KeepSeat(other.Named, seat) }); err != nil {
		return err
	}
	w.SendOffer(offer.Offer{Code: s.Table.Code, Kind: offer.Seat, From: s.Player.ID, To: other.ID, Live: true, KeepsSeat: true})
	return nil
}
