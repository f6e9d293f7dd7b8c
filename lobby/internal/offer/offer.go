// Package offer has the one type for challenges, invitations, requests to pair and
// seeks, and says which of them a player means.
package offer

import (
	"cmp"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// LiveFor is how long somebody who makes a live offer is taken to wait for the answer.
const LiveFor = 10 * time.Minute

// Kind says what accepting an offer does.
type Kind string

// The kinds of offer.
const (
	Seat Kind = "seat" // takes a seat at the table that has the offer's code
	Pair Kind = "pair" // makes the two partners
	Seek Kind = "seek" // joins the sender in quick pairing
)

// Offer waits for somebody to accept it.
type Offer struct {
	Code      string
	Kind      Kind
	From      person.ID
	To        person.ID // nobody for one that anybody may take
	Live      bool      // it ends when either of the two goes offline
	KeepsSeat bool      // a chair at its table is kept for To
	Quiet     bool      // it is listed for To, but not announced
	Created   time.Time
	Expires   time.Time // zero if it lasts as long as its table
}

// Shown is an offer, together with what a player sees of it.
type Shown struct {
	Offer
	View protocol.Offer
}

// urgent reports whether whoever made the offer is waiting for the answer now.
func (o Shown) urgent(now time.Time) bool {
	return !o.View.Clock.Daily() && now.Sub(o.Created) < LiveFor
}

// Compare puts the urgent offers first, and then the oldest.
func Compare(a, b Shown, now time.Time) int {
	return cmp.Or(lists.TrueFirst(a.urgent(now), b.urgent(now)), a.Created.Compare(b.Created))
}

// Find finds an offer by its code. A name means that player's latest urgent
// offer, which is the one that was just announced, or else their first.
func Find(offers []Shown, word string, now time.Time) (found Offer, ok bool) {
	for _, o := range offers {
		if o.Code == code.Canonical(word) {
			return o.Offer, true
		}
		if words.Skeleton(o.View.From) == words.Skeleton(word) && (!ok || o.urgent(now) && o.Created.After(found.Created)) {
			found, ok = o.Offer, true
		}
	}
	return found, ok
}
