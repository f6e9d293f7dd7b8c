package conduct

import (
	"net/netip"
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
)

const (
	hushFor   = time.Hour
	maxHushes = 200 // for one player
)

// Arrival is where a guest came from, and their place in the order of all
// connections. An account's is zero.
type Arrival struct {
	Network netip.Prefix
	Number  int
}

type hush struct {
	blocked person.ID
	after   Arrival
	until   time.Time
}

// Hush has a player who blocks a guest not hear those who arrive from that guest's network later.
func (b *Book) Hush(by, guest person.ID, after Arrival, now time.Time) {
	if after.Network.IsValid() {
		all := b.hushes[by]
		put(&b.hushes, by, append(all[max(0, len(all)-maxHushes+1):], hush{guest, after, now.Add(hushFor)}))
	}
}

// Unhush undoes Hush for the guests whom the player has stopped blocking.
func (b *Book) Unhush(by person.ID, guests ...person.ID) {
	if all := b.hushes[by]; all != nil {
		b.hushes[by] = slices.DeleteFunc(all, func(h hush) bool { return slices.Contains(guests, h.blocked) })
	}
}

// Hushed returns the blocked guest on whose account a player does not hear what
// somebody says at a moment, or else nobody.
func (b *Book) Hushed(listener person.ID, speaker Arrival, at time.Time) person.ID {
	for _, h := range b.hushes[listener] {
		if speaker.Network == h.after.Network && speaker.Number > h.after.Number && at.Before(h.until) {
			return h.blocked
		}
	}
	return 0
}
