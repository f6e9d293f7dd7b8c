package moderation

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
)

// NewSanction makes a mute or a ban from the words that an admin has typed. It is against a network,
// an account and its keys, or a guest's address. It also returns the player, unless it is against a network.
func NewSanction(w *world.World, kind account.SanctionKind, target, period, reason string) (n account.Sanction, who person.Named, err error) {
	n.Kind, n.Imposed = kind, w.Now.Truncate(time.Millisecond) // stored times are no finer
	if n.Until, err = parseEnd(period, w.Now); err != nil {
		return n, who, err
	}
	if n.Reason, err = chat.Clean(reason); err != nil {
		return n, who, err
	}
	if network, ok := parseNetwork(target); ok {
		n.Address = network
		return n, who, nil
	}
	culprit, err := ResolveTarget(w, target)
	if err != nil {
		return n, who, err
	}
	who = accountNow(w, culprit)
	n.Name, n.Account, n.Keys = who.Name, max(who.ID, 0), withKeysOf(w.Store, who.ID, culprit.Keys)
	n.Networks = networksOf(w, who.ID, culprit.Address)
	switch {
	case n.Account != 0 || len(n.Keys) > 0:
	case !culprit.Address.IsValid():
		return n, who, refuse.NoTrace.About(who.Name)
	default:
		n.Address, n.GuestsOnly = person.Network(culprit.Address), true
	}
	return n, who, nil
}

// networksOf lists where a player is connected from and was last seen, and the network of one more address.
func networksOf(w *world.World, id person.ID, known netip.Addr) (networks []netip.Prefix) {
	visit, _ := w.Store.LastVisit(id)
	addresses := []netip.Addr{known, visit.Address}
	if p := w.Connected(id); p != nil {
		for _, s := range p.Sessions {
			addresses = append(addresses, s.Address)
		}
	}
	for _, address := range addresses {
		if network := person.Network(address); address.IsValid() && !slices.Contains(networks, network) {
			networks = append(networks, network)
		}
	}
	return networks
}

// parseEnd returns when a period that starts now ends, and zero for never.
func parseEnd(word string, now time.Time) (time.Time, error) {
	word = strings.ToLower(word)
	if word == "forever" {
		return time.Time{}, nil
	}
	length, err := terms.ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, refuse.BadPeriod.About(word)
	}
	return now.Add(length), nil
}
