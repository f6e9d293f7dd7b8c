// Package cache keeps what a screen has looked up in the store.
package cache

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// Value keeps the answer to a look-up, until the lobby says that it may have changed.
type Value[T any] struct {
	Last     T
	loadedAt revision
}

type revision struct {
	name        string // a linked key changes the account
	own, shared int
}

func (c *Value[T]) getAt(r widget.Base, shared int, lookUp func() (T, error)) T {
	if now := (revision{r.Status.Name, r.Status.Revision, shared}); now != c.loadedAt {
		var err error
		if c.Last, err = lookUp(); err != nil {
			r.Fail(err)
		}
		c.loadedAt = now
	}
	return c.Last
}

// Get returns something of the player's own, and looks it up again if it may have changed.
func (c *Value[T]) Get(r widget.Base, lookUp func() (T, error)) T { return c.getAt(r, 0, lookUp) }

// Seeks lists others' seeks.
func Seeks(r widget.Base, c *Value[protocol.Seeks]) protocol.Seeks {
	return c.getAt(r, r.Session.Room().Revision, r.Session.Seeks)
}
