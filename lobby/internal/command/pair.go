package command

import (
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// maxPairRequests is how many may wait in one account's inbox.
const maxPairRequests = 8

// pair makes a code, uses one, or asks a player. If they have asked already, it accepts.
func pair(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	p := s.Player
	if len(args) == 0 {
		return protocol.Reply{Code: pairCode(w, p)}, nil
	}
	if err := w.CodeGuesses.Check(s.Network()); err != nil {
		return protocol.Reply{}, err
	}
	if friend := ownerOfPairCode(w, s, args[0]); friend != nil {
		return protocol.Reply{}, p.PairWith(friend)
	}
	requests := lists.Filter(p.Offers(), func(o offer.Shown) bool { return o.Kind == offer.Pair })
	if o, found := offer.Find(requests, args[0], w.Now); found {
		return protocol.Reply{}, p.PairWith(w.Player(o.From))
	}
	friend, err := w.FindPlayer(args[0])
	if err != nil {
		w.CodeGuesses.Wrong(s.Network())
		return protocol.Reply{}, err
	}
	return askToPair(w, s, friend)
}

func isPairCode(o offer.Offer) bool { return o.To == 0 }

// pairCode returns the player's code for a pair, and makes one if they have none.
func pairCode(w *world.World, p *world.Player) string {
	if own := lists.Filter(w.Store.OffersOf(p.ID), isPairCode); len(own) > 0 {
		return own[0].Code
	}
	o := offer.Offer{Code: w.NewCode(), Kind: offer.Pair, From: p.ID, Live: true, Expires: w.Now.Add(daily.TableLife)}
	w.SendOffer(o)
	return o.Code
}

// ownerOfPairCode returns the player whose code for a pair the word is. It returns nil if it is no such code, or if
// the session's address has made too many wrong guesses.
func ownerOfPairCode(w *world.World, s *world.Session, word string) *world.Player {
	found := lists.Filter(w.Store.OffersWithCode(code.Canonical(word)), isPairCode)
	if len(found) == 0 || w.CodeGuesses.Check(s.Network()) != nil {
		return nil
	}
	return w.Player(found[0].From)
}

// askToPair sends a request to pair. Between two accounts it waits in an inbox, and replaces the player's previous
// such request. With a guest it is a live offer.
func askToPair(w *world.World, s *world.Session, friend *world.Player) (protocol.Reply, error) {
	p := s.Player
	request := offer.Offer{Code: w.NewCode(), Kind: offer.Pair, From: p.ID, To: friend.ID, Live: p.ID.Guest() || friend.ID.Guest()}
	if request.Live {
		if err := checkMayInviteLive(w, s, friend); err != nil {
			return protocol.Reply{}, err
		}
		w.SendOffer(request)
		return protocol.Reply{Code: request.Code}, nil
	}
	if err := checkMayInviteAccount(w, s, friend); err != nil {
		return protocol.Reply{}, err
	}
	if err := checkReachable(w, friend, p.ID); err != nil {
		return protocol.Reply{}, err
	}
	waits := func(o offer.Offer) bool { return o.Kind == offer.Pair && !o.Live }
	p.DropOffers(func(o offer.Offer) bool { return waits(o) && o.From == p.ID })
	if len(lists.Filter(w.Store.OffersOf(friend.ID), func(o offer.Offer) bool { return waits(o) && o.To == friend.ID })) >= maxPairRequests {
		return protocol.Reply{}, refuse.TooManyInvitations.About(friend.Name)
	}
	request.Expires = w.Now.Add(daily.TableLife)
	w.SendOffer(request)
	return protocol.Reply{Code: request.Code}, nil
}

// unpair also ends the player's code for a pair.
func unpair(w *world.World, s *world.Session, _ []string) error {
	p := s.Player
	if p.Partner == 0 && len(lists.Filter(w.Store.OffersOf(p.ID), isPairCode)) == 0 {
		return refuse.NotPaired
	}
	p.DropOffers(isPairCode)
	return p.Unpair(p.ID)
}
