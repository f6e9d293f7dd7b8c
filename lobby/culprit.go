package lobby

import (
	"errors"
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

// findCulprit returns the account with a name, or the guest who is connected or has a seat.
func (l *Lobby) findCulprit(name string) (c store.Culprit, err error) {
	if c.Subject, err = l.accounts.Find(name); err != nil {
		return c, err
	}
	l.update(func() {
		if p := l.players[c.Subject.ID]; p != nil {
			c = culpritOf(c.Subject, p.origin)
		}
	})
	return c, nil
}

// target returns whom an admin means by "report=ID" or a name. A name that nobody
// has any more means whoever was last reported under it.
func (l *Lobby) target(word string) (store.Culprit, error) {
	if id, byReport := strings.CutPrefix(strings.ToLower(word), "report="); byReport {
		r, err := l.reportNumbered(id)
		return r.Culprit, err
	}
	c, err := l.findCulprit(word)
	if errors.Is(err, refuse.UnknownName) {
		if r, errReport := l.store.ReportAbout(word); errReport == nil {
			return r.Culprit, nil
		}
	}
	return c, err
}

// accountNow returns the account that a culprit has by now: their own under its
// present name, or else a new one that one of their keys opens.
func (l *Lobby) accountNow(c store.Culprit) (store.Named, error) {
	ids := []person.ID{c.Subject.ID}
	for _, key := range c.Keys {
		id, _ := l.store.AccountByKey(key) // the key itself is named in any case
		ids = append(ids, id)
	}
	for _, id := range ids {
		if a, err := l.store.Account(id); !errors.Is(err, store.ErrNotFound) {
			return store.Named{ID: id, Name: a.Name}, err
		}
	}
	return c.Subject, nil
}
