package outbox

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// Limit is how many lines the club's chat gets in any hour.
type Limit struct{ FromPlayer, FromAddress, InAll int }

// Quota keeps one kind of line within a Limit. It is the lines of the last hour, and never changes.
type Quota []line

type line struct {
	id   lineID
	from person.Asker
	at   uptime.Time
}

// lineID is what all receivers' rows for one line have in common, at every try.
type lineID struct {
	kind, code string
	expires    int64
}

// Take counts a row's line unless it has been counted, and reports whether it is within the limit.
// The guests at an address count as one player, since each connection is a new guest.
func (q Quota) Take(limit Limit, row store.Outgoing, from person.Asker, now uptime.Time) (next Quota, ok bool) {
	id := lineID{row.Kind, row.Code, row.Expires.UnixMilli()}
	q = lists.Filter(q, func(l line) bool { return now.Sub(l.at) < time.Hour })
	if slices.ContainsFunc(q, func(l line) bool { return l.id == id }) {
		return q, true
	}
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
	return append(q, line{id, from, now}), true
}
