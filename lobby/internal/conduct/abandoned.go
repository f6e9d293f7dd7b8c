package conduct

import (
	"net/netip"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// AbandonedSeats counts, by network, the live seats that wait for somebody who has
// gone. It is ready when it is zero, and is not safe for concurrent use.
type AbandonedSeats struct {
	from  map[person.ID]netip.Prefix
	count map[netip.Prefix]int
}

// Add counts a player's seat, once.
func (a *AbandonedSeats) Add(id person.ID, from netip.Prefix) {
	a.Remove(id)
	put(&a.from, id, from)
	put(&a.count, from, a.count[from]+1)
}

// Remove follows the player's return, or the end of their seat.
func (a *AbandonedSeats) Remove(id person.ID) {
	from, ok := a.from[id]
	if !ok {
		return
	}
	delete(a.from, id)
	if a.count[from]--; a.count[from] == 0 {
		delete(a.count, from)
	}
}

// Check keeps one network from filling the disk with matches that it starts and leaves. A limit of 0 is none.
func (a *AbandonedSeats) Check(from netip.Prefix, limit int) error {
	if limit > 0 && a.count[from] >= limit {
		return refuse.Abandoned.About(strconv.Itoa(limit))
	}
	return nil
}
