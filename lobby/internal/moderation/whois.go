package moderation

import (
	"errors"
	"net/netip"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
)

// Whois shows an account as it is, and anybody else as they were last seen.
func (d *Desk) Whois(args []string) (Listing, error) {
	whois := NewListing("field", "value")
	culprit, err := d.culprit(args[0])
	if err != nil {
		return Listing{}, err
	}
	a, err := d.Store.Account(culprit.Subject.ID)
	if errors.Is(err, store.ErrNotFound) {
		if whois.Add("name", culprit.Subject.Name); culprit.Address.IsValid() {
			whois.Add("address", culprit.Address.String())
		}
		for _, key := range culprit.Keys {
			whois.Add("key", key)
		}
		return whois, nil
	}
	whois.Add("name", a.Name)
	whois.Add("since", account.FormatTime(a.Created))
	if a.Address != "" {
		whois.Add("address", a.Address+", "+account.FormatTime(a.Seen))
	}
	keys, errKeys := d.Store.Keys(a.ID)
	for _, key := range keys {
		whois.Add("key", key.Fingerprint)
	}
	return whois, errors.Join(err, errKeys)
}

// ListShared lists the accounts that were last seen in a network, or in any that several share.
func (d *Desk) ListShared(args []string) (Listing, error) {
	args, page, err := usage.CutPage("admin shared", args, 1, MaxRows)
	if err != nil {
		return Listing{}, err
	}
	var visits []store.Visit
	if err := d.Store.Browse(func() (err error) { visits, err = d.Store.Visits(); return err }); err != nil {
		return Listing{}, err
	}
	accounts := map[netip.Prefix]int{}
	for _, v := range visits {
		accounts[person.Network(v.Address)]++
	}
	wanted := func(v store.Visit) bool { return accounts[person.Network(v.Address)] > 1 }
	if len(args) > 0 {
		network, err := d.networkOf(args[0], visits)
		if err != nil {
			return Listing{}, err
		}
		wanted = func(v store.Visit) bool { return network.Contains(v.Address) }
	}
	slices.SortStableFunc(visits, func(a, b store.Visit) int {
		return person.Network(a.Address).Addr().Compare(person.Network(b.Address).Addr())
	})
	shared := NewListing("name", "address", "time")
	for _, v := range visits {
		if wanted(v) {
			shared.Add(v.Name, v.Address.String(), account.FormatTime(v.At))
		}
	}
	return shared.turnTo(page), nil
}

// networkOf reads an address or a range, or finds where a player was last seen.
func (d *Desk) networkOf(word string, visits []store.Visit) (netip.Prefix, error) {
	if network, ok := parseNetwork(word); ok {
		return network, nil
	}
	culprit, err := d.culprit(word)
	if i := slices.IndexFunc(visits, func(v store.Visit) bool { return v.ID == culprit.Subject.ID }); i >= 0 {
		culprit.Address = visits[i].Address
	}
	if err == nil && !culprit.Address.IsValid() {
		err = refuse.NoTrace.About(culprit.Subject.Name)
	}
	return person.Network(culprit.Address), err
}
