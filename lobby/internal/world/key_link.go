package world

import (
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// linkValidFor is how long a code that links a key works.
const linkValidFor = 10 * time.Minute

// Link is a one-time code that adds a key to an account.
type Link struct {
	Account person.ID
	MadeBy  string // a key; removing it ends the link
	expires time.Time
}

// NewLink returns a new code for adding a key to the session's account. The account's previous code stops working.
func (s *Session) NewLink() string {
	w, id, secret := s.world, s.Player.ID, code.NewSecret()
	undo.DeleteFunc(w.Undo, w.links, func(_ string, k Link) bool { return k.Account == id || !w.Now.Before(k.expires) })
	undo.Put(w.Undo, w.links, code.Hash(secret), Link{Account: id, MadeBy: s.Key, expires: w.Now.Add(linkValidFor)})
	return secret
}

// TakeLink uses up a code, and reports whether it was valid.
func (w *World) TakeLink(secret string) (Link, bool) {
	hash := code.Hash(secret)
	k := w.links[hash]
	undo.Delete(w.Undo, w.links, hash)
	return k, w.Now.Before(k.expires)
}
