// Package conduct remembers, for a short while, what keeps one rude player from
// spoiling the games of others: who keeps aborting, who keeps asking, who leaves seats
// behind, and whose return under another name somebody does not want to hear. Nothing
// here is stored. Only abandoned seats count by address, so that a classroom is never locked out.
package conduct

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// Book holds those records. It is not safe for concurrent use.
type Book struct {
	undo           *undo.Log
	aborts         map[person.ID][]abort // oldest first
	asks           map[direction]asks
	guestMutes     map[person.ID]GuestMutes // by who does not hear
	abandonedFrom  map[abandonedSeat]netip.Prefix
	abandonedSeats map[netip.Prefix]int
}

// NewBook returns an empty book, which records its changes in an undo log.
func NewBook(log *undo.Log) *Book {
	return &Book{
		undo: log, aborts: map[person.ID][]abort{}, asks: map[direction]asks{}, guestMutes: map[person.ID]GuestMutes{},
		abandonedFrom: map[abandonedSeat]netip.Prefix{}, abandonedSeats: map[netip.Prefix]int{},
	}
}

// Sweep forgets what no longer matters.
func (b *Book) Sweep(now time.Time) {
	undo.DeleteFunc(b.undo, b.aborts, func(id person.ID, _ []abort) bool { return len(b.recentAborts(id, now)) == 0 })
	undo.DeleteFunc(b.undo, b.asks, func(_ direction, a asks) bool { return !now.Before(a.until) })
	undo.DeleteFunc(b.undo, b.guestMutes, func(_ person.ID, all GuestMutes) bool { return len(all) == 0 || !now.Before(all[len(all)-1].until) })
}
