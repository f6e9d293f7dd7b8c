package world

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// A pair of two accounts is stored. A pair with a guest lasts while both are here.

// PairWith makes two players partners, and ends the pairs that they were in.
func (p *Player) PairWith(friend *Player) error {
	w := p.world
	switch {
	case friend == p:
		return refuse.Yourself
	case p.SilencedAt() != nil:
		return refuse.Silenced
	case w.BlockBetween(p.ID, friend.ID) || friend.SilencedAt() != nil || friend.IsBanned() || (p.ID.Guest() || friend.ID.Guest()) && friend.gone():
		return refuse.Unavailable.About(friend.Name)
	}
	if p.Partner != friend.ID {
		if err := cmp.Or(p.Unpair(p.ID), friend.Unpair(p.ID)); err != nil {
			return err
		}
		if p.ID.HasAccount() && friend.ID.HasAccount() {
			w.Store.SavePair(p.ID, friend.ID)
		}
	}
	w.Conduct.ForgetOffers(friend.ID, p.ID)
	p.becomePartnerOf(friend)
	friend.becomePartnerOf(p)
	return nil
}

func (p *Player) becomePartnerOf(friend *Player) {
	w := p.world
	p.DropOffers(func(o offer.Offer) bool { return o.Kind == offer.Pair && o.From == p.ID })
	p.StopSeeking()
	w.Change(p)
	p.Partner = friend.ID
	w.dailyTablesChanged()
	w.Tell(p.ID, Message{Notice: notice.Paired.By(friend.Name)})
}

// Unpair ends the player's pair, if they are in one, and whatever it waits for: daily tables and tournaments.
func (p *Player) Unpair(by person.ID) error {
	partner := p.Partner
	if partner == 0 {
		return nil
	}
	p.leaveDailyTablesAsPair(p.world.Player(partner))
	p.dropPartner(by)
	return p.endEntriesWith(partner, false)
}

// leaveDailyTablesAsPair gives up the seats that the two have as partners, where no match has started.
// One who has opened such a table stays, to seat somebody else.
func (p *Player) leaveDailyTablesAsPair(partner *Player) {
	w := p.world
	for _, row := range w.Store.DailyTablesOf(p.ID) {
		if own := row.SeatOf(p.ID); partner == nil || own == engine.NoSeat || !row.Mode.Side(own).Has(row.SeatOf(partner.ID)) {
			continue
		}
		t, err := w.Table(row.Code)
		if err != nil { // it has been logged
			continue
		}
		for _, each := range []*Player{p, partner} {
			if t.SeatOf(each.ID) != engine.NoSeat && (t.Kind != store.OpenedTable || row.Host != each.ID) {
				t.LeaveDaily(each)
			}
		}
	}
}

// endEntriesWith ends the tournament entries that the player has together with another. A daily tournament that they
// have played in was agreed for weeks, so they are paused there only if one has blocked the other.
func (p *Player) endEntriesWith(other person.ID, blocked bool) error {
	w := p.world
	for _, t := range w.loadTournaments(w.Store.OpenEntries(p.ID, p.TokenHash)) {
		e, _ := t.EntrantOf(p.ID)
		if !e.Has(other) || !e.HasPlace() {
			continue
		}
		c := t.EndPair(e, blocked || !t.Clock.Daily(), w.Uptime)
		if len(c.Entrants) > 0 && c.Entrants[0].Status != e.Status {
			for _, id := range []person.ID{p.ID, other} {
				t.Tell(id, notice.LeftOut.About(t.Code), 0)
			}
		}
		if err := t.Save(c); err != nil {
			return err
		}
	}
	return nil
}

// dropPartner ends the pair, but leaves its seats and entries alone. It tells each of the two, except the player by.
func (p *Player) dropPartner(by person.ID) {
	w, partner := p.world, p.world.Player(p.Partner)
	if partner == nil {
		return
	}
	if p.ID.HasAccount() && partner.ID.HasAccount() {
		w.Store.DeletePair(p.ID)
	}
	p.losePartner(partner, by)
	partner.losePartner(p, by)
}

func (p *Player) losePartner(partner *Player, by person.ID) {
	w := p.world
	if p.Seek != nil && len(p.Seek.Players) > 1 {
		p.StopSeeking()
	}
	w.Change(p)
	p.Partner = 0
	if p.ID != by {
		w.Tell(p.ID, Message{Notice: notice.Unpaired.By(partner.Name), From: by})
	}
}

// gone reports whether the player has neither a connection nor a live seat.
func (p *Player) gone() bool { return len(p.Sessions) == 0 && p.Table() == nil }

func (p *Player) endGuestPairIfGone() {
	if p.Partner != 0 && (p.ID.Guest() || p.Partner.Guest()) && p.gone() {
		p.dropPartner(p.ID) // their entries stay, as a guest can resume
	}
}

// DropOffers ends, without a word, those from and to the player that pass a test.
func (p *Player) DropOffers(test func(offer.Offer) bool) {
	for _, o := range p.world.Store.OffersOf(p.ID) {
		if test(o) {
			p.world.DropOffer(o)
		}
	}
}
