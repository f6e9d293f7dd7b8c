package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/words"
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

// Offer is a challenge, an invitation, a request to pair or a seek. "accept" takes its Code.
type Offer struct {
	Code     string
	From     string
	Rating   Rating // of From, in the mode
	Pair     bool   // to become partners, and not yet to play
	Mode     engine.Mode
	Clock    Clock
	AnyClock bool // a seek that meets any live clock
	Rated    bool
	Rematch  bool
	Free     int // seats
	Since    time.Time
}

// live reports whether whoever made the offer is waiting for the answer now.
func (o Offer) live() bool { return !o.Clock.Daily() && time.Since(o.Since) < invitationLife }

// Offers are made to one player: the live ones first, and then the oldest.
type Offers []Offer

// Seeks are open to anybody: the live ones first.
type Seeks []Offer

func (Offers) isAnswer() {}
func (Seeks) isAnswer()  {}

// Offers lists what waits for the player's answer.
func (s *Session) Offers() (Offers, error) {
	l, id := s.lobby, s.account().ID
	tables, err := l.store.Read().DailyTablesOf(id)
	offers := Offers{}
	l.update(func() {
		offers = append(offers, s.player.pairAndLiveOffers()...)
		for _, d := range tables {
			if d.KeptFor(id) != engine.NoSeat && !s.player.deafTo(d.Created) {
				offers = append(offers, dailyOffer(d))
			}
		}
	})
	slices.SortStableFunc(offers, func(a, b Offer) int { return cmp.Or(trueFirst(a.live(), b.live()), a.Since.Compare(b.Since)) })
	return offers, l.work.Refusal(err)
}

func (p *player) pairAndLiveOffers() (offers []Offer) {
	for _, i := range p.invitations {
		if i.stands() {
			offers = append(offers, i.offer())
		}
	}
	for _, r := range p.Info().Requests {
		if !p.deafTo(r.At) {
			offers = append(offers, pairOffer(r))
		}
	}
	return offers
}

func (p *player) shownInvitations() (shown []Invitation) {
	for _, o := range p.pairAndLiveOffers() {
		if p.findInvitation(func(i *invitation) bool { return i.quiet && i.code == o.Code }) != nil {
			continue
		}
		shown = append(shown, Invitation{Code: o.Code, From: o.From, Pair: o.Pair, Mode: o.Mode, Clock: o.Clock, Rated: o.Rated})
	}
	return shown
}

// Seeks lists others' seeks and listed daily tables, apart from those of people
// whom the player would not be paired with. A guest is shown the daily ones too, and
// is told what they need if they accept one.
func (s *Session) Seeks() (Seeks, error) {
	l, me := s.lobby, s.account()
	tables, err := l.listedDailyTables()
	var blockers []person.ID
	if err == nil && len(tables) > 0 {
		blockers, err = l.store.Blockers(me.ID)
	}
	tables = s.dailySeeksToMeet(tables)
	seeks := Seeks{}
	l.update(func() {
		own := wishes(s)
		for _, k := range l.seeks {
			if !own.Clashes(k) && !slices.Contains(k.Players, me.ID) && len(seeks) < maxListings && !s.player.deafTo(k.Since) {
				seeks = append(seeks, l.seekOf(k).offer())
			}
		}
		for _, d := range tables {
			shunned := slices.Contains(blockers, d.Host) || me.Info().Blocks(d.Host) || d.WasRemoved(me.ID)
			if !shunned && d.SeatOf(me.ID) == engine.NoSeat && d.Open() != 0 && !s.player.deafTo(d.Created) {
				seeks = append(seeks, dailyOffer(d))
			}
		}
	})
	return seeks, l.work.Refusal(err)
}

// dailySeeksToMeet leaves out the seeks that would not be paired with the player.
func (s *Session) dailySeeksToMeet(tables []*store.DailyTable) []*store.DailyTable {
	p, tx := s.dailyPlayer(), s.lobby.store.Read()
	return slices.DeleteFunc(slices.Clone(tables), func(d *store.DailyTable) bool {
		bots := p.Bot || d.Where(func(c *seating.Chair) bool { return c.Bot }) != 0
		if d.Kind != store.DailySeek || !bots && len(p.Apart) == 0 { // which needs no look at the store
			return false
		}
		welcome, _ := daily.Welcomes(tx, d, p, false)
		return !welcome
	})
}

func (s *Session) takeableSeeks() (Seeks, error) {
	seeks, err := s.Seeks()
	return slices.DeleteFunc(seeks, func(o Offer) bool { return o.Clock.Daily() && s.player.ID.Guest() }), err
}

// findOffer finds an offer by its code. A name means that player's latest live
// offer, which is the one that was just announced, or else their first.
func findOffer(offers []Offer, word string) (found Offer, ok bool) {
	for _, o := range offers {
		if o.Code == code.Canonical(word) {
			return o, true
		}
		if words.Skeleton(o.From) == words.Skeleton(word) && (!ok || o.live() && o.Since.After(found.Since)) {
			found, ok = o, true
		}
	}
	return found, ok
}

func (s *Session) accept(args []string) (Reply, error) {
	offers, err := s.Offers()
	o, found := findOffer(offers, args[0])
	if err == nil && !found {
		var seeks Seeks
		seeks, err = s.Seeks()
		o, found = findOffer(seeks, args[0])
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

func (s *Session) acceptLiveOffer(o Offer, word string) (reply Reply, err error) {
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
	offers, err := s.Offers()
	o, found := findOffer(offers, args[0])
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
				live.from.tell(noticeDeclined.from(p.name()).on(o.Code))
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
	from := Network(s.visitor.Address)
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
