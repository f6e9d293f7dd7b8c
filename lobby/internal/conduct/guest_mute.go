package conduct

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

const (
	guestMuteLasts = time.Hour
	maxGuestMutes  = 200 // for one player
)

// Arrival is where a guest came from, and their place in the order of all
// connections. An account's is zero.
type Arrival struct {
	Network netip.Prefix
	Number  int
}

// GuestMutes are the networks whose new guests one player does not hear. The list never changes.
type GuestMutes []guestMute

type guestMute struct {
	blocked person.ID
	after   Arrival
	until   time.Time
}

// MuteLaterGuestsFrom is called when a player blocks a guest. A guest can come back under another name. So the player
// does not hear any guest who arrives from that network in the next hour.
func (b *Book) MuteLaterGuestsFrom(after Arrival, by, guest person.ID, now time.Time) {
	if after.Network.IsValid() {
		all := b.guestMutes[by]
		undo.Put(b.undo, b.guestMutes, by, append(all[max(0, len(all)-maxGuestMutes+1):], guestMute{guest, after, now.Add(guestMuteLasts)}))
	}
}

// UnmuteLaterGuests undoes MuteLaterGuestsFrom, when the player unblocks the guest.
func (b *Book) UnmuteLaterGuests(by, guest person.ID) {
	if all := b.guestMutes[by]; all != nil {
		undo.Put(b.undo, b.guestMutes, by, lists.Filter(all, func(m guestMute) bool { return m.blocked != guest }))
	}
}

// GuestMutes returns the networks whose new guests a player does not hear.
func (b *Book) GuestMutes(by person.ID) GuestMutes { return b.guestMutes[by] }

// Cause returns the blocked guest because of whom a speaker is not heard at a moment, or else nobody.
func (all GuestMutes) Cause(speaker Arrival, at time.Time) person.ID {
	for _, m := range all {
		if speaker.Network == m.after.Network && speaker.Number > m.after.Number && at.Before(m.until) {
			return m.blocked
		}
	}
	return 0
}
