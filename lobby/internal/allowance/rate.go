package allowance

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

const (
	busyCost   = 10 // how many uses each one counts as for a player at a busy address
	mostGrowth = 8  // how many times its usual allowance an address has at most, however many are connected from it
)

// Rate limits how often something is done. A nil Rate is no limit. It is safe for concurrent use.
type Rate struct {
	each time.Duration
	*ledger
}

// NewRate allows a player so many uses in a period, and atOnce of them together. It returns nil for 0 uses.
func NewRate(uses int, period time.Duration, atOnce, playersPerAddress int) *Rate {
	if uses == 0 {
		return nil
	}
	each := period / time.Duration(uses)
	return &Rate{each, newLedger(each*time.Duration(atOnce), playersPerAddress)}
}

// Allows reports whether there is room for one more use.
func (r *Rate) Allows(who person.Asker, now uptime.Time) bool {
	if r == nil {
		return true
	}
	player, address := r.used(who, now)
	return player+r.cost(address) <= r.limit && address < r.limit
}

// Add counts some uses, but no more than are allowed at once. If the address has more sessions than
// playersPerAddress, it gets an allowance for each session, up to mostGrowth times the usual.
func (r *Rate) Add(who person.Asker, now uptime.Time, uses, sessions int) (takeBack func()) {
	if r == nil {
		return func() {}
	}
	_, address := r.used(who, now)
	n, players := time.Duration(uses), min(max(sessions, r.playersPerAddress), mostGrowth*r.playersPerAddress)
	return r.add(who, now, min(r.limit, n*r.cost(address)), min(r.limit, n*r.each), players)
}

func (r *Rate) cost(address time.Duration) time.Duration {
	if r.busy(address) {
		return min(r.limit, busyCost*r.each)
	}
	return r.each
}
