package command

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var offerCommands = []command{
	{"play MODE [clock=5+3|3d|any|none]", step(play)},
	{"challenge NAME [MODE] [clock=5+3|3d|none] [rated]", step(challenge)},
	{"invite NAME [SEAT]", step(invite)},
	{"pair [NAME|CODE]", step(pair)},
	{"unpair", plainStep(unpair)},
	{"accept NAME|CODE", step(accept)},
	{"decline NAME|CODE", plainStep(decline)},
	{"cancel CODE", plainStep(cancel)},
	{"offers", lookUp(func(c *Client, _ []string) (protocol.Offers, error) { return c.Viewer.Offers() })},
	{"seeks", lookUp(takeableSeeks)},
}

func play(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	r, err := terms.Parse(args, terms.WithClock, terms.WithAnyClock)
	switch {
	case err != nil:
		return protocol.Reply{}, err
	case r.Clock.Daily():
		return seekDaily(w, s, r.Terms)
	}
	return seek(w, s, r, nil)
}

// seek waits for a live match. picked is the seek that the player has accepted, or nil.
func seek(w *world.World, s *world.Session, r terms.Request, picked *world.Seek) (protocol.Reply, error) {
	party, err := s.Party(r.Mode == engine.Pairs)
	if err != nil {
		return protocol.Reply{}, err
	}
	k := w.StartSeek(party, r)
	if picked != nil {
		err = k.PairWith(picked)
	}
	if err == nil {
		err = w.PairSeeks()
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	if s.Player.Seek != k {
		return protocol.Reply{Code: s.Table.Code, Token: s.Player.Token}, nil
	}
	k.Announce()
	return protocol.Reply{Code: k.Code, Token: s.Player.Token}, nil
}

func takeableSeeks(c *Client, _ []string) (protocol.Seeks, error) {
	seeks, err := c.Viewer.Seeks()
	return lists.Filter(seeks, func(o protocol.Offer) bool { return !o.Clock.Daily() || !c.Status().Guest }), err
}

func accept(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	o, found := findAcceptable(w, s, args[0])
	if !found {
		return protocol.Reply{}, refuse.NoInvitation.About(args[0])
	}
	switch from := w.Player(o.From); o.Kind {
	case offer.Pair:
		return protocol.Reply{}, s.Player.PairWith(from)
	case offer.Seek:
		k := from.Seek
		return seek(w, s, terms.Request{Terms: terms.Terms{Mode: k.Mode, Clock: k.Clock}, AnyClock: k.AnyClock}, k)
	}
	return acceptSeat(w, s, o)
}

// findAcceptable looks among the offers to the player, then the live seeks, and then the listed daily tables.
func findAcceptable(w *world.World, s *world.Session, word string) (offer.Offer, bool) {
	if o, found := offer.Find(s.Player.Offers(), word, w.Now); found {
		return o, true
	}
	if o, found := offer.Find(s.LiveSeeks(), word, w.Now); found {
		return o, true
	}
	if t, found := w.TableRow(code.Canonical(word)); found && t.Clock.Daily() && t.Listed && t.Free() != 0 && t.SeatOf(s.Player.ID) == engine.NoSeat {
		return offer.Offer{Code: t.Code, Kind: offer.Seat, From: t.Host}, true
	}
	host, _ := w.Store.AccountByName(word)
	newcomer := s.Player.Newcomer(s.Via == world.ViaAPI)
	for _, t := range slices.Backward(w.Store.DailyTablesOf(host.ID)) {
		if t.Listed && t.Host == host.ID && daily.OpenTo(&t, newcomer, w.Account) && !s.Player.Silence().HoldsBack(t.Created) {
			return offer.Offer{Code: t.Code, Kind: offer.Seat, From: t.Host}, true
		}
	}
	return offer.Offer{}, false
}

// acceptSeat takes the seat of an offer. A player who waits alone at a live table leaves it for that,
// even if they are a program.
func acceptSeat(w *world.World, s *world.Session, o offer.Offer) (protocol.Reply, error) {
	t, err := w.Table(o.Code)
	switch {
	case err != nil:
		return protocol.Reply{}, err
	case t.Daily():
		return joinTable(w, s, t, "")
	}
	if own := s.Player.Table(); own == nil || own.Match != nil || own.People().Len() > 1 {
		err = s.CheckMayChangeSeat()
	}
	if err == nil {
		err = takeSeat(w, s, t, engine.NoSeat, true)
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	return seatReply(s), nil
}

func decline(w *world.World, s *world.Session, args []string) error {
	o, found := offer.Find(s.Player.Offers(), args[0], w.Now)
	if !found {
		return refuse.NoInvitation.About(args[0])
	}
	w.DeclineOffer(o)
	return nil
}

// cancel withdraws whatever the player has waiting under a code.
func cancel(w *world.World, s *world.Session, args []string) error {
	p, typed := s.Player, code.Canonical(args[0])
	if isTournament(w, typed) {
		return cancelTournament(w, s, typed)
	}
	if err := p.CheckNotSilenced(); err != nil {
		return err
	}
	if p.Seek != nil && p.Seek.Code == typed {
		p.StopSeeking()
		return nil
	}
	for _, o := range w.Store.OffersWithCode(typed) {
		if o.Kind == offer.Pair && o.From == p.ID {
			w.WithdrawOffer(o)
			return nil
		}
	}
	if row, found := w.TableRow(typed); found && row.SeatOf(p.ID) != engine.NoSeat {
		return cancelSeat(w, s, typed)
	}
	if p.PlaysAt(typed) {
		return refuse.Started
	}
	// This counts as a wrong guess. Otherwise "cancel" could be used to find tournaments' codes, which get another answer.
	if err := w.CodeGuesses.Check(s.Network()); err != nil {
		return err
	}
	w.CodeGuesses.Wrong(s.Network())
	return refuse.NothingToCancel.About(args[0])
}

func cancelSeat(w *world.World, s *world.Session, code string) error {
	switch t, err := w.Table(code); {
	case err != nil:
		return err
	case t.Running():
		return refuse.Started
	case !t.Daily():
		s.Player.FreeLiveSeat()
	case t.Match == nil:
		cancelDaily(w, s.Player, t)
	default:
		return refuse.NothingToCancel.About(code)
	}
	return nil
}
