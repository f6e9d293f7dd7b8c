package moderation

import (
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
)

// NewSanction makes a mute or a ban from the words that an admin has typed. It is against
// a network, an account and its keys, or the guests at a guest's address.
func NewSanction(w *world.World, kind account.SanctionKind, target, period, reason string) (n account.Sanction, err error) {
	n.Kind = kind
	if n.Until, err = parseEnd(period, w.Now); err != nil {
		return n, err
	}
	if n.Reason, err = chat.Clean(reason); err != nil {
		return n, err
	}
	if network, ok := parseNetwork(target); ok {
		n.Address = network
		return n, nil
	}
	culprit, err := ResolveTarget(w, target)
	if err != nil {
		return n, err
	}
	who := accountNow(w, culprit)
	n.Name, n.Account, n.Keys = who.Name, max(who.ID, 0), withKeysOf(w.Store, who.ID, culprit.Keys)
	switch {
	case n.Account != 0 || len(n.Keys) > 0:
	case !culprit.Address.IsValid():
		return n, refuse.NoTrace.About(who.Name)
	default:
		n.Address, n.GuestsOnly = person.Network(culprit.Address), true
	}
	return n, nil
}

// parseEnd returns when a period that starts now ends, and zero for never.
func parseEnd(word string, now time.Time) (time.Time, error) {
	if word = strings.ToLower(word); word == "forever" {
		return time.Time{}, nil
	}
	length, err := terms.ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, refuse.BadPeriod.About(word)
	}
	return now.Add(length), nil
}
