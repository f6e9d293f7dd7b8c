package outbox

import (
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// Limit is how many lines the club's chat gets in any hour.
type Limit struct{ FromPlayer, FromAddress, InAll int }

// Quota keeps one kind of line within a Limit. It is the lines of the last hour, and never changes.
type Quota []line

type line struct {
	from person.Asker
	at   uptime.Time
}

// Take returns the quota with one more line, if the limit has room for that.
// The guests at an address count as one player, since each connection is a new guest.
func (q Quota) Take(limit Limit, from person.Asker, now uptime.Time) (next Quota, ok bool) {
	q = lists.Filter(q, func(l line) bool { return now.Sub(l.at) < time.Hour })
	var fromPlayer, fromAddress int
	for _, l := range q {
		sameAddress := from.Network.IsValid() && l.from.Network == from.Network
		if sameAddress {
			fromAddress++
		}
		if l.from.Player == from.Player || sameAddress && l.from.Player.Guest() && from.Player.Guest() {
			fromPlayer++
		}
	}
	if fromPlayer >= limit.FromPlayer || fromAddress >= limit.FromAddress || len(q) >= limit.InAll {
		return q, false
	}
	return append(q, line{from, now}), true
}
