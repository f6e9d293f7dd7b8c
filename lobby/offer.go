package lobby

import (
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

var offerCommands = []command{
	{"play MODE [clock=5+3|3d|any|none]", (*Session).play},
	{"challenge NAME [MODE] [clock=5+3|3d|none] [rated]", (*Session).challenge},
	{"invite NAME [SEAT]", (*Session).invite},
	{"pair [NAME|CODE]", (*Session).pair},
	{"unpair", plain((*Session).unpair)},
	{"accept NAME|CODE", (*Session).accept},
	{"decline NAME|CODE", plain((*Session).decline)},
	{"cancel CODE", plain((*Session).cancel)},
	{"offers", lookUp((*Session).Offers)},
	{"seeks", lookUp((*Session).takeableSeeks)},
}

func shownOffer(o offer.Offer) Offer {
	return Offer{
		Code: o.Code, From: o.From, Rating: Rating{Points: o.Points, Provisional: o.Provisional}, Pair: o.Pair, Mode: o.Mode, Clock: o.Clock,
		AnyClock: o.AnyClock, Rated: o.Rated, Rematch: o.Rematch, Free: o.Free, Since: o.Since,
	}
}

// Offers lists what waits for the player's answer.
func (s *Session) Offers() (Offers, error) {
	offers, err := s.offers()
	return convert(offers, shownOffer), s.lobby.work.Refusal(err)
}

func (s *Session) offers() (offers []offer.Offer, err error) {
	l, id := s.lobby, s.account().ID
	tables, err := l.store.Read().DailyTablesOf(id)
	l.update(func() {
		offers = s.player.pairAndLiveOffers()
		for _, d := range tables {
			if d.KeptFor(id) != engine.NoSeat && !s.player.deafTo(d.Created) {
				offers = append(offers, offer.OfDaily(d))
			}
		}
	})
	offer.Sort(offers)
	return offers, err
}

func (p *player) pairAndLiveOffers() (offers []offer.Offer) {
	for _, i := range p.invitations {
		if i.stands() {
			offers = append(offers, i.offer())
		}
	}
	for _, r := range p.Info().Requests {
		if !p.deafTo(r.At) {
			offers = append(offers, offer.OfPair(r))
		}
	}
	return offers
}

func (p *player) shownInvitations() (shown []Offer) {
	for _, o := range p.pairAndLiveOffers() {
		if p.findInvitation(func(i *invitation) bool { return i.quiet && i.code == o.Code }) != nil {
			continue
		}
		shown = append(shown, Offer{Code: o.Code, From: o.From, Pair: o.Pair, Mode: o.Mode, Clock: o.Clock, Rated: o.Rated})
	}
	return shown
}

// Seeks lists others' seeks and listed daily tables, apart from those of people
// whom the player would not be paired with. A guest is shown the daily ones too, and
// is told what they need if they accept one.
func (s *Session) Seeks() (Seeks, error) {
	seeks, err := s.seeks()
	return convert(seeks, shownOffer), s.lobby.work.Refusal(err)
}

func (s *Session) seeks() (seeks []offer.Offer, err error) {
	l := s.lobby
	tables, err := l.daily.OpenTo(s.dailyPlayer(), s.account().Info().Blocked())
	l.update(func() {
		own := wishes(s)
		for _, k := range l.seeks {
			if !own.Clashes(k) && !slices.Contains(k.Players, s.player.ID) && len(seeks) < maxListings && !s.player.deafTo(k.Since) {
				seeks = append(seeks, l.seekOf(k).offer())
			}
		}
		for _, d := range tables {
			if !s.player.deafTo(d.Created) {
				seeks = append(seeks, offer.OfDaily(d))
			}
		}
	})
	return seeks, err
}

func (s *Session) takeableSeeks() (Seeks, error) {
	seeks, err := s.Seeks()
	return slices.DeleteFunc(seeks, func(o Offer) bool { return o.Clock.Daily() && s.player.ID.Guest() }), err
}

func (s *Session) accept(args []string) (Reply, error) {
	offers, err := s.offers()
	o, found := offer.Find(offers, args[0])
	if err == nil && !found {
		offers, err = s.seeks()
		o, found = offer.Find(offers, args[0])
	}
	switch {
	case err != nil:
		return Reply{}, err
	case !found:
		return s.acceptUnlisted(args[0])
	case o.Pair:
		return Reply{}, s.acceptPair(o)
	case o.Clock.Daily():
		return s.acceptDaily(o.Code, args[0])
	}
	return s.acceptLiveOffer(o, args[0])
}

// acceptUnlisted takes the code of a daily seek that the lists have no room for.
func (s *Session) acceptUnlisted(word string) (Reply, error) {
	if code.Valid(word) {
		if d, err := s.lobby.store.Read().DailyTable(code.Canonical(word)); err == nil && d.Listed && d.SeatOf(s.player.ID) == engine.NoSeat {
			return s.acceptDaily(d.Code, word)
		}
	}
	return Reply{}, refuse.NoInvitation.About(word)
}

func (s *Session) acceptLiveOffer(o offer.Offer, word string) (reply Reply, err error) {
	l := s.lobby
	own, err := l.freshCode()
	if err != nil {
		return reply, err
	}
	err = s.locked(func() (err error) {
		if i := s.player.findInvitation(func(i *invitation) bool { return i.code == o.Code }); i != nil {
			reply, err = s.acceptLive(i)
			return err
		}
		at := slices.IndexFunc(l.seeks, func(k *pairing.Seek) bool { return l.seekOf(k).code == o.Code })
		if at < 0 {
			return refuse.NoInvitation.About(word)
		}
		k := l.seekOf(l.seeks[at])
		reply, err = s.seek(terms.Request{Terms: terms.Terms{Mode: k.Mode, Clock: k.Clock}, AnyClock: k.AnyClock}, own, k)
		return err
	})
	return reply, err
}

func (s *Session) decline(args []string) error {
	l, p := s.lobby, s.player
	offers, err := s.offers()
	o, found := offer.Find(offers, args[0])
	var live *invitation
	switch {
	case err != nil:
		return err
	case !found:
		err = store.ErrNotFound
	case o.Clock.Daily():
		err = l.changeDaily(l.daily.Decline(p.ID, o.Code))
	default:
		l.update(func() {
			if live = p.findInvitation(func(i *invitation) bool { return i.code == o.Code }); live != nil {
				live.end()
				l.conduct.Declined(live.from.ID, p.ID, time.Now())
				live.from.tell(notice.Declined.By(p.name()).On(o.Code))
			}
		})
		if live == nil {
			err = s.dropPairRequest(o.Code)
		}
	}
	if errors.Is(err, store.ErrNotFound) {
		return refuse.NoInvitation.About(args[0])
	}
	return err
}

// cancel withdraws whatever the player has waiting under a code.
func (s *Session) cancel(args []string) error {
	l, typed := s.lobby, code.Canonical(args[0])
	if l.isTournament(typed) {
		return s.cancelTournament(typed)
	}
	err := s.locked(func() error { return s.player.cancelLive(typed) })
	if errors.Is(err, store.ErrNotFound) && s.player.ID.Stored() {
		if err = l.changeDaily(l.daily.Cancel(s.player.ID, typed)); errors.Is(err, store.ErrNotFound) {
			err = s.dropPairRequest(typed)
		}
	}
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if running, _ := l.store.RunningMatches(s.player.ID); slices.Contains(running, typed) {
		return refuse.Started
	}
	// It counts as a guess, since a tournament's code gets another answer.
	from := s.network()
	if err := l.codeGuesses.Check(from); err != nil {
		return err
	}
	l.codeGuesses.Wrong(from)
	return refuse.NothingToCancel.About(args[0])
}

func (p *player) cancelLive(code string) error {
	t := p.table()
	switch request := p.pairRequest; {
	case p.seek != nil && p.seek.code == code:
		p.stopSeeking()
	case p.pairCode == code:
		p.dropPairCode()
	case request != nil && request.code == code && slices.Contains(request.to.invitations, request):
		request.withdraw()
	case t == nil || p.lobby.codes[code] != t:
		return store.ErrNotFound
	case t.running() || t.starting:
		return refuse.Started
	default:
		p.lobby.vacate(p.ID)
	}
	return nil
}
