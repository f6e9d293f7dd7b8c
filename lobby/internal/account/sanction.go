package account

import (
	"net/netip"
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// SanctionKind says what a sanction forbids.
type SanctionKind string

// The kinds of sanction.
const (
	Mute SanctionKind = "mute"
	Ban  SanctionKind = "ban"
)

// NewcomersMutedFor is how long guests and new accounts at a sanctioned player's address cannot talk or invite.
const NewcomersMutedFor = 24 * time.Hour

// Sanction is an admin's mute or ban. It names an account's keys as well as the
// account, so that deleting the account does not end it.
type Sanction struct {
	ID         int64
	Kind       SanctionKind
	Name       string
	Account    person.ID
	Keys       []string
	Address    netip.Prefix
	GuestsOnly bool           // it is against a guest, who is known only by the Address
	Networks   []netip.Prefix // where the player was when it was imposed
	Reason     string
	Imposed    time.Time
	Until      time.Time // zero for good
}

// Visitor is somebody whom a sanction may cover.
type Visitor struct {
	ID person.ID
	person.Origin
	Since time.Time // when the account was made, or the guest connected
}

// Expired reports whether the sanction has ended.
func (n Sanction) Expired(now time.Time) bool { return !n.Until.IsZero() && !now.Before(n.Until) }

// Covers reports whether the sanction is against a visitor. A guest's ban spares the guests who were there before it.
func (n Sanction) Covers(v Visitor) bool {
	switch {
	case !n.GuestsOnly:
		return n.Account != 0 && n.Account == v.ID || slices.Contains(n.Keys, v.Key) || n.Address.Contains(v.Address)
	case n.Kind == Ban:
		return n.coversGuest(v) && !v.Since.Before(n.Imposed)
	}
	return n.coversGuest(v)
}

func (n Sanction) coversGuest(v Visitor) bool {
	return n.GuestsOnly && n.Address.Contains(v.Address) && (v.Key == "" || v.ID.Guest())
}

// CheckNewcomer refuses to let a visitor talk if they may be the sanctioned player under another name.
func (n Sanction) CheckNewcomer(v Visitor, now time.Time) error {
	until := n.Imposed.Add(NewcomersMutedFor)
	if n.coversGuest(v) || n.Expired(until) {
		until = n.Until
	}
	fromThere := slices.ContainsFunc(n.Networks, func(network netip.Prefix) bool { return network.Contains(v.Address) })
	suspect := v.Since.After(n.Imposed) || n.Kind == Ban && v.ID.Guest()
	switch {
	case !n.coversGuest(v) && (!fromThere || !suspect || !now.Before(until)):
		return nil
	case until.IsZero():
		return refuse.GuestsMuted
	}
	return refuse.Explained(refuse.AddressMuted, FormatTime(until))
}

// Describe gives the reason and the end, in a form that needs no translating.
func (n Sanction) Describe() string {
	if n.Until.IsZero() {
		return n.Reason
	}
	return n.Reason + " (-> " + FormatTime(n.Until) + ")"
}

// Refusal is what somebody under the sanction is told.
func (n Sanction) Refusal() error {
	if n.Kind == Ban {
		return refuse.Explained(refuse.Banned, n.Describe())
	}
	return refuse.Explained(refuse.Muted, n.Describe())
}

// FormatTime is how admins and those whom they sanction are shown a time.
func FormatTime(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
