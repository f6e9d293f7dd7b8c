package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// Invitations to a seat and requests to pair are only in the store, whoever they are between.

// maxLiveOffers is how many may wait for one player. One more ends the oldest.
const maxLiveOffers = 8

// itemKinds are what an offer that is not live leaves in the inbox.
var itemKinds = map[offer.Kind]protocol.ItemKind{offer.Seat: protocol.ItemChallenge, offer.Pair: protocol.ItemPair}

// SendOffer stores an offer, and tells its recipient. A live offer replaces any live one between the same two players.
func (w *World) SendOffer(o offer.Offer) {
	o.Created = w.Now
	if o.Live && o.To != 0 {
		o.Expires = w.Now.Add(offer.LiveFor)
		w.makeRoomFor(o)
		o.Quiet = w.sentByMutedGuest(o)
	}
	w.Store.SaveOffer(o)
	w.ChangePlayer(o.From)
	if !o.Expires.IsZero() {
		w.offerTimer.SetBy(w.Uptime.Add(offer.LiveFor))
	}
	if o.To == 0 {
		return
	}
	w.ChangePlayer(o.To)
	w.Conduct.ForgetOffers(o.To, o.From)
	// A daily invitation is counted only when it is withdrawn, because the waiting ones have a limit of their own.
	n := notice.DailyChallenge
	if o.Live || o.Kind == offer.Pair {
		w.Conduct.CountOffer(o.From, o.To, w.Now)
		n = map[offer.Kind]protocol.Notice{offer.Seat: notice.Challenged, offer.Pair: notice.PairAsked}[o.Kind]
	}
	message := Message{Code: o.Code, From: o.From}
	if shown, ok := w.ShowOffer(o); ok && !o.Quiet {
		message.Notice = n.Offering(shown.View)
	}
	if !o.Live {
		message.Item = itemKinds[o.Kind]
	}
	w.Tell(o.To, message)
}

func (w *World) makeRoomFor(next offer.Offer) {
	var waiting []offer.Offer
	for _, o := range w.Store.OffersOf(next.To) {
		switch {
		case !o.Live || o.To != next.To:
		case o.Code == next.Code: // the seat that it keeps is the new one's
			w.deleteOffer(o)
		case o.From == next.From:
			w.DropOffer(o)
		default:
			waiting = append(waiting, o)
		}
	}
	if len(waiting) >= maxLiveOffers {
		w.DropOffer(waiting[0])
	}
}

// sentByMutedGuest handles an offer from a guest who may be one whom the recipient has blocked, back under another
// name. It counts the offer as the blocked guest's. It reports true once there have been too many, and the offer is
// then listed but not announced.
func (w *World) sentByMutedGuest(o offer.Offer) bool {
	blocked := w.Conduct.GuestMutes(o.To).Cause(w.Player(o.From).Arrival, w.Now)
	if blocked == 0 {
		return false
	}
	quiet := w.Conduct.AskedTooOften(blocked, o.To, w.Now)
	w.Conduct.CountOffer(blocked, o.To, w.Now)
	return quiet
}

func (w *World) deleteOffer(o offer.Offer) {
	w.Store.DeleteOffer(o)
	if !o.Live {
		w.Store.DeleteItem(o.To, store.Item{Kind: itemKinds[o.Kind], Code: o.Code})
	}
	w.ChangePlayer(o.From)
	w.ChangePlayer(o.To)
}

// DropOffer ends an offer without telling anybody, and frees the seat that it keeps. For a daily
// challenge it closes the table.
func (w *World) DropOffer(o offer.Offer) {
	w.deleteOffer(o)
	if !o.KeepsSeat {
		return
	}
	switch t, err := w.Table(o.Code); {
	case err != nil || t.closed || t.KeptFor(o.To) == engine.NoSeat:
	case t.Kind == store.ChallengeTable:
		t.Close()
	default:
		next := t.Table
		next.OpenKeptSeat(o.To)
		t.SetSeating(next)
	}
}

// WithdrawOffer ends an offer on behalf of its sender, and tells the recipient.
func (w *World) WithdrawOffer(o offer.Offer) {
	if !o.Quiet {
		w.Tell(o.To, Message{Notice: notice.Withdrawn.By(w.Name(o.From)).On(o.Code), From: o.From})
	}
	if !o.Live && o.Kind == offer.Seat {
		w.Conduct.CountOffer(o.From, o.To, w.Now)
	}
	w.DropOffer(o)
}

// DeclineOffer ends an offer on behalf of its recipient, and tells the sender.
func (w *World) DeclineOffer(o offer.Offer) {
	message := Message{Notice: notice.Declined.By(w.Name(o.To)).On(o.Code), Code: o.Code, From: o.To}
	if !o.Live && o.Kind == offer.Seat {
		message.Item = protocol.ItemDeclined
	}
	w.Tell(o.From, message)
	w.Conduct.CountDecline(o.From, o.To, w.Now)
	w.DropOffer(o)
}

// WithdrawInvitations withdraws every invitation to the table.
func (t *Table) WithdrawInvitations() {
	for _, o := range t.world.Store.OffersWithCode(t.Code) {
		t.world.WithdrawOffer(o)
	}
}

// endStaleInvitations ends the invitations to the table that have been accepted, or that no longer fit its seating.
func (t *Table) endStaleInvitations() {
	w := t.world
	for _, o := range w.Store.OffersWithCode(t.Code) {
		switch {
		case t.SeatOf(o.To) != engine.NoSeat:
			w.Conduct.ForgetOffers(o.From, o.To)
			w.deleteOffer(o)
		case o.KeepsSeat && t.KeptFor(o.To) == engine.NoSeat, o.Live && t.SeatOf(o.From) == engine.NoSeat,
			!o.Live && o.From != t.Host && w.BlockBetween(t.Host, o.To):
			w.WithdrawOffer(o)
		case !o.Live && o.From != t.Host && t.Host != 0: // a daily table's invitations are its host's
			o.From = t.Host
			w.Store.SaveOffer(o)
			w.ChangePlayer(o.To)
		case t.unsaved:
			w.ChangePlayer(o.To) // the invitation shows the terms and the free seats, which may have changed
		}
	}
}

// EndLiveOffers ends the live offers from and to a player who has gone offline. It does nothing if they are back.
func (w *World) EndLiveOffers(id person.ID) {
	if w.online[id] != nil {
		return
	}
	for _, o := range w.Store.OffersOf(id) {
		if o.Live && o.From == id && o.Kind == offer.Seat {
			w.WithdrawOffer(o)
		} else if o.Live {
			w.DropOffer(o)
		}
	}
}

// endOffersOfAbsent ends the live offers of those who have not come back after a restart.
func (w *World) endOffersOfAbsent() error {
	for _, id := range w.Store.PlayersWithLiveOffers() {
		w.EndLiveOffers(id)
	}
	return nil
}

func (w *World) expireOffers() error {
	const atOnce = 16
	first := w.Store.OffersByExpiry(atOnce)
	for _, o := range first {
		switch {
		case w.Now.Before(o.Expires):
			w.offerTimer.SetByWallClock(o.Expires)
			return nil
		case o.Kind == offer.Seat:
			w.WithdrawOffer(o)
		default:
			w.DropOffer(o)
		}
	}
	if len(first) == atOnce {
		w.offerTimer.SetForNextBatch()
	}
	return nil
}

// ShowOffer adds what its recipient sees of a stored offer. It reports false if its sender or its table is gone.
func (w *World) ShowOffer(o offer.Offer) (offer.Shown, bool) {
	from := w.Player(o.From)
	if from == nil {
		return offer.Shown{}, false
	}
	if o.Kind == offer.Pair {
		return offer.Shown{Offer: o, View: protocol.Offer{Code: o.Code, From: from.Name, Pair: true, Mode: engine.Pairs, Since: o.Created}}, true
	}
	row, found := w.TableRow(o.Code)
	return offer.Shown{Offer: o, View: show.TableOffer(&row, &from.Account, o.Created)}, found
}

// TableRow looks at a table without bringing it into memory.
func (w *World) TableRow(code string) (row store.TableRow, found bool) {
	if t := w.tables[code]; t != nil {
		return t.TableRow, true
	}
	row, err := w.Store.Table(code)
	return row, err == nil
}

// Offers lists what waits for the player's answer: the urgent ones first, and then the oldest.
func (p *Player) Offers() []offer.Shown {
	offers := p.shownOffers(p.world.Store.OffersOf(p.ID))
	slices.SortStableFunc(offers, func(a, b offer.Shown) int { return offer.Compare(a, b, p.world.Now) })
	return offers
}

func (p *Player) shownOffers(stored []offer.Offer) (offers []offer.Shown) {
	for _, o := range stored {
		if o.To != p.ID || p.Silence().HoldsBack(o.Created) {
			continue
		}
		if shown, ok := p.world.ShowOffer(o); ok {
			offers = append(offers, shown)
		}
	}
	return offers
}

// offerCache keeps the offers in a player's status, which would otherwise take a query for each move.
type offerCache struct {
	revision    int // the player's
	invitations []protocol.Offer
}

// announcedOffers returns the live invitations and the requests to pair that the screens ask about.
func (p *Player) announcedOffers() []protocol.Offer {
	if c := &p.offers; c.revision != p.revision {
		*c = offerCache{revision: p.revision}
		stored := slices.DeleteFunc(p.world.Store.OffersOf(p.ID), func(o offer.Offer) bool { return o.Quiet || !o.Live && o.Kind == offer.Seat })
		for _, o := range p.shownOffers(stored) {
			c.invitations = append(c.invitations, o.View)
		}
	}
	return p.offers.invitations
}
