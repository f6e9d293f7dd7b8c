// Package moderation works out whom an admin means, and makes the admins' listings.
// The caller has checked that an admin asks.
package moderation

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
)

func culpritOf(who person.Named, from person.Origin) store.Culprit {
	c := store.Culprit{Subject: who, Address: from.Address}
	if from.Key != "" {
		c.Keys = []string{from.Key}
	}
	return c
}

// ResolveTarget returns whom an admin means by "report=ID" or by a name. An old name
// works too: it means the player who was last reported under that name.
func ResolveTarget(w *world.World, word string) (store.Culprit, error) {
	if id, byReport := strings.CutPrefix(strings.ToLower(word), "report="); byReport {
		r, err := FindReport(w.Store, id)
		return r.Culprit, err
	}
	p, err := w.FindPlayer(word)
	if err == nil {
		return culpritOf(p.Named, p.Origin), nil
	}
	if r, found := w.Store.ReportAbout(word); found {
		return r.Culprit, nil
	}
	return store.Culprit{}, err
}

// FindReport loads the report whose number an admin has typed.
func FindReport(s *store.Store, word string) (store.Report, error) {
	id, _ := strconv.ParseInt(word, 10, 64)
	r, found := s.Report(id)
	if !found {
		return r, refuse.UnknownID.About(word)
	}
	return r, nil
}

// accountNow returns the account that a culprit has by now: their own under its
// present name, or else a new one that one of their keys opens.
func accountNow(w *world.World, c store.Culprit) person.Named {
	ids := []person.ID{c.Subject.ID}
	for _, key := range c.Keys {
		ids = append(ids, w.Store.Key(key).Account)
	}
	for _, id := range ids {
		if p := w.Player(id); p != nil && id.HasAccount() {
			return p.Named
		}
	}
	return c.Subject
}

// withKeysOf adds an account's keys to some others.
func withKeysOf(s *store.Store, id person.ID, keys []string) []string {
	for _, key := range s.Keys(id) {
		if !slices.Contains(keys, key.Fingerprint) {
			keys = append(keys, key.Fingerprint)
		}
	}
	return keys
}

// parseNetwork reads a range, or an address that stands for its network.
func parseNetwork(word string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(word); err == nil {
		return person.Network(address.Unmap()), true
	}
	prefix, err := netip.ParsePrefix(word)
	return prefix.Masked(), err == nil
}
