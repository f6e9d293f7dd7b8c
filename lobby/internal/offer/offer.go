// Package offer has what challenges, invitations, requests to pair and seeks have
// in common, and says which of them a player means.
package offer

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/words"
)

// LiveFor is how long somebody who makes a live offer is taken to wait for the answer.
const LiveFor = 10 * time.Minute

// Offer waits for somebody to accept it.
type Offer struct {
	Code        string
	From        string
	Points      int // the rating of From, in the mode
	Provisional bool
	Pair        bool // to become partners, and not yet to play
	Mode        engine.Mode
	Clock       terms.Clock
	AnyClock    bool
	Rated       bool
	Rematch     bool
	Free        int // seats
	Since       time.Time
}

// OfDaily is the offer of a seat at a daily table.
func OfDaily(d *store.DailyTable) Offer {
	host := &d.Chairs[d.SeatOf(d.Host)]
	return Offer{
		Code: d.Code, From: host.Name, Points: host.Points, Provisional: host.Provisional, Mode: d.Mode, Clock: d.Clock,
		Rated: d.AgreedToRate(), Rematch: d.Follows != "", Free: d.Free().Len(), Since: d.Created,
	}
}

// OfPair is the offer to become somebody's partner.
func OfPair(r store.PairRequest) Offer {
	return Offer{Code: r.Code, From: r.From.Name, Pair: true, Mode: engine.Pairs, Since: r.At}
}

// live reports whether whoever made the offer is waiting for the answer now.
func (o Offer) live() bool { return !o.Clock.Daily() && time.Since(o.Since) < LiveFor }

// Sort puts the live offers first, and then the oldest.
func Sort(offers []Offer) {
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(offers, func(a, b Offer) int { return cmp.Or(rank[a.live()]-rank[b.live()], a.Since.Compare(b.Since)) })
}

// Find finds an offer by its code. A name means that player's latest live
// offer, which is the one that was just announced, or else their first.
func Find(offers []Offer, word string) (found Offer, ok bool) {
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
