package allowance

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// crowdedCost is how many uses each one counts as for a player, while their address is into its second half.
const crowdedCost = 10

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
	return player+r.cost(address) <= r.whole && address < r.whole
}

// Add counts some uses. More than may come at once count as that many.
func (r *Rate) Add(who person.Asker, now uptime.Time, uses int) (takeBack func()) {
	if r == nil {
		return func() {}
	}
	_, address := r.used(who, now)
	n := time.Duration(uses)
	return r.add(who, now, min(r.whole, n*r.cost(address)), min(r.whole, n*r.each))
}

func (r *Rate) cost(address time.Duration) time.Duration {
	if r.crowded(address) {
		return min(r.whole, crowdedCost*r.each)
	}
	return r.each
}
