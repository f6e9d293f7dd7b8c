package conduct

import (
	"net/netip"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/undo"
)

// abandonedSeat is a seat that waits for a player who has gone. It names the table too, because a player may leave
// several matches against the computer.
type abandonedSeat struct {
	player     person.ID
	invitation string
}

// AddAbandonedSeat counts against a network a live seat that waits for a player who has gone.
func (b *Book) AddAbandonedSeat(id person.ID, invitation string, from netip.Prefix) {
	b.RemoveAbandonedSeat(id, invitation)
	undo.Put(b.undo, b.abandonedFrom, abandonedSeat{id, invitation}, from)
	undo.Put(b.undo, b.abandonedSeats, from, b.abandonedSeats[from]+1)
}

// RemoveAbandonedSeat stops counting a seat, because its player has returned or has lost it.
func (b *Book) RemoveAbandonedSeat(id person.ID, invitation string) {
	seat := abandonedSeat{id, invitation}
	from, abandoned := b.abandonedFrom[seat]
	if !abandoned {
		return
	}
	undo.Delete(b.undo, b.abandonedFrom, seat)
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
