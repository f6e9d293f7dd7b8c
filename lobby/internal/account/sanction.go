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

// Sanction is an admin's mute or ban. It names an account's keys as well as the
// account, so that deleting the account does not end it.
type Sanction struct {
	ID         int64
	Kind       SanctionKind
	Name       string
	Account    person.ID
	Keys       []string
	Address    netip.Prefix
	GuestsOnly bool
	Reason     string
	Until      time.Time // zero for good
}

// Expired reports whether the sanction has ended.
func (n Sanction) Expired(now time.Time) bool { return !n.Until.IsZero() && !now.Before(n.Until) }

// Covers reports whether the sanction is against a player who connects from an origin.
func (n Sanction) Covers(id person.ID, from person.Origin) bool {
	return n.Account != 0 && n.Account == id || slices.Contains(n.Keys, from.Key) ||
		n.Address.Contains(from.Address) && (!n.GuestsOnly || from.Key == "")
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
