package store

import (
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
)

func (s *Store) offers(where string, args ...any) []offer.Offer {
	return list(s, func(o *offer.Offer) []any {
		return []any{&o.Code, &o.Kind, &o.From, &o.To, &o.Live, &o.KeepsSeat, &o.Quiet, millis{&o.Created}, millis{&o.Expires}}
	}, `SELECT code, kind, sender, recipient, live, keeps_seat, quiet, created, expires FROM offers WHERE `+where, args...)
}

// OffersOf lists the offers from and to a player, oldest first.
func (s *Store) OffersOf(id person.ID) []offer.Offer {
	return s.offers(`sender = ?1 OR recipient = ?1 ORDER BY id`, id)
}

// OffersWithCode lists a request to pair, or the invitations to a table, oldest first.
func (s *Store) OffersWithCode(code string) []offer.Offer {
	return s.offers(`code = ? ORDER BY id`, code)
}

// OffersByExpiry lists the offers that expire first.
func (s *Store) OffersByExpiry(limit int) []offer.Offer {
	return s.offers(`expires != 0 ORDER BY expires LIMIT ?`, limit)
}

// SaveOffer stores an offer, in place of any with the same code and recipient.
func (s *Store) SaveOffer(o offer.Offer) {
	s.exec(`INSERT OR REPLACE INTO offers (code, kind, sender, recipient, live, keeps_seat, quiet, created, expires) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		o.Code, o.Kind, o.From, o.To, o.Live, o.KeepsSeat, o.Quiet, millis{&o.Created}, millis{&o.Expires})
}

// DeleteOffer deletes the offer with this one's code and recipient.
func (s *Store) DeleteOffer(o offer.Offer) {
	s.exec(`DELETE FROM offers WHERE code = ? AND recipient = ?`, o.Code, o.To)
}

// PlayersWithLiveOffers lists the senders and recipients of all live offers.
func (s *Store) PlayersWithLiveOffers() []person.ID {
	return list(s, oneColumn[person.ID], `SELECT sender FROM offers WHERE live UNION SELECT recipient FROM offers WHERE live AND recipient != 0`)
}
