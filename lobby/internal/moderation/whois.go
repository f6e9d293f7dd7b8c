package moderation

import (
	"net/netip"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Whois shows an account as it is, and anybody else as they were last seen.
func Whois(w *world.World, word string) (protocol.Reply, error) {
	culprit, err := ResolveTarget(w, word)
	if err != nil {
		return protocol.Reply{}, err
	}
	whois, keys := newListing("field", "value"), culprit.Keys
	if p := w.Player(culprit.Subject.ID); p != nil && p.ID.HasAccount() {
		whois.add("name", p.Name)
		whois.add("since", account.FormatTime(p.Created))
		if visit, kept := w.Store.LastVisit(p.ID); kept {
			whois.add("address", visit.Address.String()+", "+account.FormatTime(visit.At))
		}
		keys = withKeysOf(w.Store, p.ID, nil)
	} else if whois.add("name", culprit.Subject.Name); culprit.Address.IsValid() {
		whois.add("address", culprit.Address.String())
	}
	for _, key := range keys {
		whois.add("key", key)
	}
	return protocol.Reply(whois), nil
}

// ListShared lists the accounts that were last seen in a network, or in any that several share. It runs beside the loop.
func ListShared(viewer *lookup.Viewer, connection *world.Connection, args []string) (protocol.Reply, error) {
	args, page, err := usage.CutPage("admin shared", args, 1, maxRows)
	var network netip.Prefix
	if err == nil && len(args) > 0 {
		err = connection.Do(func(w *world.World, _ *world.Session) (err error) { network, err = networkOf(w, args[0]); return err })
	}
	var visits []store.Visit
	if err == nil {
		err = viewer.Browse(func(s *store.Store) error { visits = s.Visits(); return nil })
	}
	accounts := map[netip.Prefix]int{}
	for _, v := range visits {
		accounts[person.Network(v.Address)]++
	}
	slices.SortStableFunc(visits, func(a, b store.Visit) int {
		return person.Network(a.Address).Addr().Compare(person.Network(b.Address).Addr())
	})
	visits = lists.Filter(visits, func(v store.Visit) bool {
		return network.Contains(v.Address) || len(args) == 0 && accounts[person.Network(v.Address)] > 1
	})
	shared := newListing("name", "address", "time")
	visits, shared.Next = usage.Rows(page, visits)
	for _, v := range visits {
		shared.add(v.Name, v.Address.String(), account.FormatTime(v.At))
	}
	return protocol.Reply(shared), err
}

// networkOf reads an address or a range, or finds where a player was last seen.
func networkOf(w *world.World, word string) (netip.Prefix, error) {
	if network, ok := parseNetwork(word); ok {
		return network, nil
	}
	culprit, err := ResolveTarget(w, word)
	if visit, kept := w.Store.LastVisit(culprit.Subject.ID); kept {
		culprit.Address = visit.Address
	}
	if err == nil && !culprit.Address.IsValid() {
		err = refuse.NoTrace.About(culprit.Subject.Name)
	}
	return person.Network(culprit.Address), err
}
