package menus

import (
	"tsuefa/lobby/protocol"
)

// cached keeps what a screen has looked up in the store, until the lobby says that it may have changed.
type cached[T any] struct {
	value T
	as    revision
}

type revision struct {
	name        string // a linked key changes the account
	own, shared int
}

func (c *cached[T]) at(r base, shared int, lookUp func() (T, error)) T {
	if now := (revision{r.Status.Name, r.Status.Revision, shared}); now != c.as {
		var err error
		if c.value, err = lookUp(); err != nil {
			r.Fail(err)
		}
		c.as = now
	}
	return c.value
}

// get is for what is the player's own.
func (c *cached[T]) get(r base, lookUp func() (T, error)) T { return c.at(r, 0, lookUp) }

// seeks lists others' seeks.
func (r base) seeks(c *cached[protocol.Seeks]) protocol.Seeks {
	return c.at(r, r.Session.Room().Revision, r.Session.Seeks)
}

// pending is what may need a player's attention: their matches, offers and inbox.
type pending struct {
	matches protocol.Matches
	offers  protocol.Offers
	inbox   protocol.Inbox
}

func (r base) pending() (a pending, err error) {
	if a.matches, err = r.Session.Matches(); err == nil {
		a.offers, err = r.Session.Offers()
	}
	if err == nil {
		a.inbox, err = r.Session.Inbox()
	}
	return a, err
}
