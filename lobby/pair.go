package lobby

import (
	"errors"
	"slices"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// A pair of accounts is stored, and so is a request for one. A pair with a guest
// is in memory, and lasts while both are here.

func (p *player) partner() store.Named {
	if p.guestPair != nil {
		return p.guestPair.named()
	}
	return p.Info().Partner
}

func (s *Session) pair(args []string) (Reply, error) {
	l, from := s.lobby, s.network()
	if len(args) == 0 {
		return s.offerPairCode()
	}
	if err := l.codeGuesses.Check(from); err != nil {
		return Reply{}, err
	}
	if used, err := s.usePairCode(args[0]); used {
		return Reply{}, err
	}
	var asked []offer.Offer
	l.update(func() {
		asked = slices.DeleteFunc(s.player.pairAndLiveOffers(), func(o offer.Offer) bool { return !o.Pair })
	})
	if o, found := offer.Find(asked, args[0]); found { // each has asked the other
		return Reply{}, s.acceptPair(o)
	}
	friend, err := l.accounts.Find(args[0])
	if errors.Is(err, refuse.UnknownName) {
		l.codeGuesses.Wrong(from)
	}
	if err != nil {
		return Reply{}, err
	}
	return s.askToPair(friend)
}

func (s *Session) offerPairCode() (reply Reply, err error) {
	l, p := s.lobby, s.player
	fresh, err := l.freshCode()
	if err != nil {
		return reply, err
	}
	l.update(func() {
		if p.pairCode == "" {
			p.pairCode, l.pairCodes[fresh] = fresh, p
		}
		reply.Code = p.pairCode
	})
	return reply, nil
}

func (p *player) dropPairCode() {
	delete(p.lobby.pairCodes, p.pairCode)
	p.pairCode = ""
}

// usePairCode reports whether the word is a pair's code, and if so forms the pair.
func (s *Session) usePairCode(word string) (used bool, err error) {
	l := s.lobby
	var friend *player
	l.update(func() { friend = l.pairCodes[code.Canonical(word)] })
	if mayGuess := l.codeGuesses.Check(s.network()) == nil; friend == nil || !mayGuess {
		return false, nil
	}
	return true, s.formPair(friend.named(), "")
}

func (s *Session) askToPair(friend store.Named) (Reply, error) {
	l, p := s.lobby, s.player
	fresh, err := l.freshCode()
	if err != nil {
		return Reply{}, err
	}
	if p.ID.Guest() || friend.ID.Guest() {
		return Reply{Code: fresh}, s.locked(func() error {
			other, err := s.invitee(friend)
			if err == nil {
				p.pairRequest = &invitation{code: fresh, from: p, to: other}
				p.pairRequest.send(notice.PairAsked)
			}
			return err
		})
	}
	if err := s.mayInviteAccount(friend); err != nil {
		return Reply{}, err
	}
	now := time.Now()
	changed, err := l.store.AskToPair(p.ID, friend, fresh, now)
	if err != nil {
		return Reply{}, err
	}
	l.pairingChanged(p.ID, changed)
	l.update(func() {
		l.noteAsked(p.ID, friend.ID)
		l.players[friend.ID].tellFromAnother(notice.PairAsked.Offering(offer.OfPair(store.PairRequest{From: p.named(), Code: fresh, At: now})))
	})
	return Reply{Code: fresh}, nil
}

func (s *Session) acceptPair(o offer.Offer) error {
	var friend store.Named
	var request string
	s.lobby.update(func() {
		if i := s.player.findInvitation(func(i *invitation) bool { return i.code == o.Code }); i != nil {
			friend = i.from.named()
		}
		for _, r := range s.player.Info().Requests {
			if r.Code == o.Code {
				friend, request = r.From, r.Code
			}
		}
	})
	if friend.ID == 0 {
		return refuse.NoInvitation.About(o.From)
	}
	return s.formPair(friend, request)
}

// dropPairRequest declines or withdraws a stored request, and tells the other of the two.
func (s *Session) dropPairRequest(code string) error {
	l, p := s.lobby, s.player
	from, to, err := l.store.DropPairRequest(p.ID, code)
	if err != nil {
		return err
	}
	l.pairingChanged(p.ID, []person.ID{to})
	l.update(func() {
		if from == p.ID {
			l.players[to].tellFromAnother(notice.Withdrawn.By(p.name()).On(code))
		} else {
			l.conduct.Declined(from, to, time.Now())
			l.players[from].tellFromAnother(notice.Declined.By(p.name()).On(code))
		}
	})
	return nil
}

// formPair ends the pairs that the two were in. A stored request must still stand.
func (s *Session) formPair(friend store.Named, request string) error {
	l, p := s.lobby, s.player
	var other *player
	l.update(func() { other = l.players[friend.ID] })
	stored := p.ID.Stored() && friend.ID.Stored()
	switch {
	case friend.ID == p.ID:
		return refuse.Yourself
	case other != nil && other.Info().Blocks(p.ID), other == nil && !stored:
		return refuse.Unavailable.About(friend.Name)
	}
	var changed []person.ID
	var err error
	if stored {
		changed, err = l.store.Pair(p.named(), friend, request)
	} else if p.Info().Partner.ID != 0 || other.Info().Partner.ID != 0 {
		changed, err = l.store.Unpair(max(p.ID, friend.ID))
	}
	if err != nil {
		return err
	}
	l.pairingChanged(p.ID, changed)
	return l.locked(func() error {
		// An account may have been stored as another's partner during the write.
		if other = l.players[friend.ID]; !stored && (other == nil || p.Info().Partner.ID != 0 || other.Info().Partner.ID != 0) {
			return refuse.Unavailable.About(friend.Name)
		}
		l.conduct.Welcomed(friend.ID, p.ID)
		p.becomePartnerOf(friend)
		other.becomePartnerOf(p.named())
		if !stored {
			p.guestPair, other.guestPair = other, p
		}
		return nil
	})
}

func (p *player) becomePartnerOf(friend store.Named) {
	if p == nil {
		return
	}
	p.endGuestPair()
	p.stopSeeking()
	if i := p.findInvitation(func(i *invitation) bool { return i.from.ID == friend.ID }); i != nil {
		i.end()
	}
	p.tell(notice.Paired.By(friend.Name))
}

func (s *Session) unpair([]string) error {
	l, p := s.lobby, s.player
	err := s.locked(func() error {
		if p.partner().ID == 0 && p.pairCode == "" {
			return refuse.NotPaired
		}
		return nil
	})
	var changed []person.ID
	if err == nil && p.Info().Partner.ID != 0 {
		changed, err = l.store.Unpair(p.ID)
	}
	if err == nil {
		l.pairingChanged(p.ID, changed)
		l.update(p.endGuestPair)
	}
	return err
}

// endGuestPair also ends the player's code for a pair.
func (p *player) endGuestPair() {
	p.dropPairCode()
	if other := p.guestPair; other != nil {
		p.guestPair, other.guestPair = nil, nil
		other.losePartner(p.name(), true)
	}
}

func (p *player) losePartner(name string, tell bool) {
	if p.seek != nil && len(p.seek.Players) > 1 {
		p.stopSeeking()
	}
	if tell {
		p.tell(notice.Unpaired.By(name))
	}
}

// pairingChanged reads again the stored pairs and requests of some accounts, and
// tells those who have lost their partner by another's doing.
func (l *Lobby) pairingChanged(by person.ID, ids []person.ID) {
	l.work.LogFailure(l.accounts.Refresh(ids...))
	l.update(func() {
		for _, id := range ids {
			p := l.players[id]
			if p == nil {
				continue
			}
			if was := p.lastPartner; was.ID != 0 && was.ID != p.Info().Partner.ID {
				p.losePartner(was.Name, id != by)
			}
			p.lastPartner = p.Info().Partner
			p.revise()
		}
	})
}
