package conduct

import (
	"net/netip"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/undo"
)

// AddAbandonedSeat counts against a network a live seat that waits for a player who has gone.
func (b *Book) AddAbandonedSeat(id person.ID, from netip.Prefix) {
	b.RemoveAbandonedSeat(id)
	undo.Put(b.undo, b.abandonedFrom, id, from)
	undo.Put(b.undo, b.abandonedSeats, from, b.abandonedSeats[from]+1)
}

// RemoveAbandonedSeat follows the player's return, or the end of their seat.
func (b *Book) RemoveAbandonedSeat(id person.ID) {
	from, abandoned := b.abandonedFrom[id]
	if !abandoned {
		return
	}
	undo.Delete(b.undo, b.abandonedFrom, id)
	if left := b.abandonedSeats[from] - 1; left > 0 {
		undo.Put(b.undo, b.abandonedSeats, from, left)
	} else {
		undo.Delete(b.undo, b.abandonedSeats, from)
	}
}

// CheckAbandonedSeats keeps one network from filling the disk with matches that it starts and leaves. A limit of 0 is none.
func (b *Book) CheckAbandonedSeats(from netip.Prefix, limit int) error {
	if limit > 0 && b.abandonedSeats[from] >= limit {
		return refuse.Abandoned.About(strconv.Itoa(limit))
	}
	return nil
}
