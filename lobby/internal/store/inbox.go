package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/protocol"
)

// Item is something that an account has not seen. There is one of each kind for a code.
type Item struct {
	Kind protocol.ItemKind
	Code string
	At   time.Time
	From person.Named // zero for the server
}

// AddItem passes over a player who has no account.
func (s *Store) AddItem(id person.ID, item Item) {
	s.exec(`INSERT OR REPLACE INTO inbox (account, code, kind, at, sender, number)
		SELECT id, ?, ?, ?, nullif(?, 0), (SELECT coalesce(max(number), 0) + 1 FROM inbox WHERE account = id) FROM accounts WHERE id = ?`,
		item.Code, item.Kind, millis{&item.At}, item.From.ID, id)
}

// DeleteItem takes one out of an inbox, if it is there.
func (s *Store) DeleteItem(id person.ID, code string, kind protocol.ItemKind) {
	s.exec(`DELETE FROM inbox WHERE account = ? AND code = ? AND kind = ?`, id, code, kind)
}

// DeleteItemsFrom takes those of one kind from one sender out of an inbox.
func (s *Store) DeleteItemsFrom(id, sender person.ID, kind protocol.ItemKind) {
	s.exec(`DELETE FROM inbox WHERE account = ? AND sender = ? AND kind = ?`, id, sender, kind)
}

// Inbox lists an account's latest items, newest first.
func (s *Store) Inbox(id person.ID, limit int) []Item {
	return list(s, func(i *Item) []any { return []any{&i.Kind, &i.Code, millis{&i.At}, &i.From.ID, &i.From.Name} },
		`SELECT kind, code, at, coalesce(id, 0), coalesce(name, '') FROM inbox LEFT JOIN accounts ON id = sender
		 WHERE account = ? ORDER BY number DESC, at DESC, code, kind LIMIT ?`, id, limit)
}

// ItemKinds lists the kinds of an account's items with a code.
func (s *Store) ItemKinds(id person.ID, code string) []protocol.ItemKind {
	return list(s, only[protocol.ItemKind], `SELECT kind FROM inbox WHERE account = ? AND code = ?`, id, code)
}

// ForgetItems drops the items from before a time.
func (s *Store) ForgetItems(before time.Time) {
	s.exec(`DELETE FROM inbox WHERE at < ?`, millis{&before})
}
