package moderation

import (
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

// Impose stores a mute or a ban, from the words that an admin has typed. It returns what others lose by it.
func (d *Desk) Impose(kind store.SanctionKind, target, period, reason string) (n store.Sanction, lost store.Parting, err error) {
	n.Kind = kind
	if n.Until, err = parseEnd(period); err != nil {
		return n, lost, err
	}
	if n.Reason, err = chat.Clean(reason); err != nil {
		return n, lost, err
	}
	if err = d.identify(&n, target); err != nil {
		return n, lost, err
	}
	lost, err = d.Sanctions.Impose(&n)
	return n, lost, err
}

// parseEnd returns when a period that starts now ends, and zero for never.
func parseEnd(word string) (time.Time, error) {
	if word = strings.ToLower(word); word == "forever" {
		return time.Time{}, nil
	}
	length, err := terms.ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, refuse.BadPeriod.About(word)
	}
	return time.Now().Add(length), nil
}

// identify fills in whom a sanction is against: a network, an account and its keys, or the guests at a guest's address.
func (d *Desk) identify(n *store.Sanction, target string) error {
	if network, ok := parseNetwork(target); ok {
		n.Address = network
		return nil
	}
	culprit, err := d.culprit(target)
	if err != nil {
		return err
	}
	who, err := d.accountNow(culprit)
	n.Name, n.Account, n.Keys = who.Name, max(who.ID, 0), culprit.Keys
	switch {
	case err != nil || n.Account != 0 || len(n.Keys) > 0:
		return err
	case !culprit.Address.IsValid():
		return refuse.NoTrace.About(who.Name)
	}
	n.Address, n.GuestsOnly = person.Network(culprit.Address), true
	return nil
}

// ListSanctions lists those that stand.
func (d *Desk) ListSanctions([]string) (Listing, error) {
	sanctions := NewListing("id", "kind", "who", "until", "reason")
	for _, n := range d.Sanctions.Standing() {
		who, until := n.Name, "forever"
		if n.Address.IsValid() {
			who = strings.TrimSpace(who + " " + n.Address.String())
		}
		if !n.Until.IsZero() {
			until = account.FormatTime(n.Until)
		}
		sanctions.Add(number(n.ID), string(n.Kind), who, until, n.Reason)
	}
	return sanctions, nil
}
