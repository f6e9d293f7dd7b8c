package moderation

import (
	"errors"
	"net/netip"
	"strings"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func culpritOf(who store.Named, from person.Origin) store.Culprit {
	c := store.Culprit{Subject: who, Address: from.Address}
	if from.Key != "" {
		c.Keys = []string{from.Key}
	}
	return c
}

// findByName returns the account with a name, or the guest who is connected or has a seat.
func (d *Desk) findByName(name string) (c store.Culprit, err error) {
	if c.Subject, err = d.Accounts.Find(name); err != nil {
		return c, err
	}
	return culpritOf(c.Subject, d.OriginOf(c.Subject.ID)), nil
}

// culprit returns whom an admin means by "report=ID" or a name. A name that nobody
// has any more means whoever was last reported under it.
func (d *Desk) culprit(word string) (store.Culprit, error) {
	if id, byReport := strings.CutPrefix(strings.ToLower(word), "report="); byReport {
		r, err := d.reportNumbered(id)
		return r.Culprit, err
	}
	c, err := d.findByName(word)
	if errors.Is(err, refuse.UnknownName) {
		if r, errReport := d.Store.ReportAbout(word); errReport == nil {
			return r.Culprit, nil
		}
	}
	return c, err
}

// accountNow returns the account that a culprit has by now: their own under its
// present name, or else a new one that one of their keys opens.
func (d *Desk) accountNow(c store.Culprit) (store.Named, error) {
	ids := []person.ID{c.Subject.ID}
	for _, key := range c.Keys {
		id, _ := d.Store.AccountByKey(key) // the key itself is named in any case
		ids = append(ids, id)
	}
	for _, id := range ids {
		if a, err := d.Store.Account(id); !errors.Is(err, store.ErrNotFound) {
			return store.Named{ID: id, Name: a.Name}, err
		}
	}
	return c.Subject, nil
}

// parseNetwork reads a range, or an address that stands for its network.
func parseNetwork(word string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(word); err == nil {
		return person.Network(address.Unmap()), true
	}
	prefix, err := netip.ParsePrefix(word)
	return prefix.Masked(), err == nil
}
