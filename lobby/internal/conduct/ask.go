package conduct

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// Challenges, invitations and requests to pair count together. A player may decline once
// only because of the terms, so the sender is stopped after the second time.
const (
	maxUnanswered = 5
	maxDeclined   = 2
	askPause      = 30 * time.Minute
)

type direction struct{ from, to person.ID }

// asks is what one player has offered another since those two last agreed.
type asks struct {
	made, declined int
	until          time.Time // when that is forgotten
}

// CountOffer counts an offer.
func (b *Book) CountOffer(from, to person.ID, now time.Time) {
	b.count(direction{from, to}, now, func(a *asks) { a.made++ })
}

// CountDecline counts a "no" to an offer.
func (b *Book) CountDecline(from, to person.ID, now time.Time) {
	b.count(direction{from, to}, now, func(a *asks) { a.declined++ })
}

func (b *Book) count(d direction, now time.Time, add func(*asks)) {
	a := b.asks[d]
	if !now.Before(a.until) {
		a = asks{}
	}
	add(&a)
	a.until = now.Add(askPause)
	undo.Put(b.undo, b.asks, d, a)
}

// ForgetOffers forgets one player's offers to another, who has accepted one or made their own.
func (b *Book) ForgetOffers(from, to person.ID) { undo.Delete(b.undo, b.asks, direction{from, to}) }

// AskedTooOften reports whether another offer now would be one too many.
func (b *Book) AskedTooOften(from, to person.ID, now time.Time) bool {
	a := b.asks[direction{from, to}]
	return now.Before(a.until) && (a.made >= maxUnanswered || a.declined >= maxDeclined)
}
