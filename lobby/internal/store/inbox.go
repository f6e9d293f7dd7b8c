package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/protocol"
)

// Item is something in an inbox. An inbox has at most one item with the same Kind, Code and Notice.
type Item struct {
	Kind   protocol.ItemKind
	Code   string
	Notice string // a notice's code, for an item about a tournament
	At     time.Time
	From   person.Named // zero for the server
}

// AddItem puts an item into an inbox, in place of any like it. It does nothing for a player who has no account.
func (s *Store) AddItem(id person.ID, item Item) {
	s.exec(`INSERT OR REPLACE INTO inbox (account, code, kind, notice, at, sender, number)
		SELECT id, ?, ?, ?, ?, nullif(?, 0), (SELECT coalesce(max(number), 0) + 1 FROM inbox WHERE account = id) FROM accounts WHERE id = ?`,
		item.Code, item.Kind, item.Notice, millis{&item.At}, item.From.ID, id)
}

// HasItem reports whether an inbox has an item that this one would replace.
func (s *Store) HasItem(id person.ID, item Item) bool {
	return one[bool](s, `SELECT true FROM inbox WHERE account = ? AND code = ? AND kind = ? AND notice = ?`, id, item.Code, item.Kind, item.Notice)
}

// DeleteItem takes an item out of an inbox, if it is there.
func (s *Store) DeleteItem(id person.ID, item Item) {
	s.exec(`DELETE FROM inbox WHERE account = ? AND code = ? AND kind = ? AND notice = ?`, id, item.Code, item.Kind, item.Notice)
}

// DeleteItemsFrom takes a sender's items of one kind out of an inbox.
func (s *Store) DeleteItemsFrom(id, sender person.ID, kind protocol.ItemKind) {
	s.exec(`DELETE FROM inbox WHERE account = ? AND sender = ? AND kind = ?`, id, sender, kind)
}

const selectItems = `SELECT kind, code, notice, at, coalesce(id, 0), coalesce(name, '') FROM inbox LEFT JOIN accounts ON id = sender WHERE account = ?`

func (i *Item) columns() []any {
	return []any{&i.Kind, &i.Code, &i.Notice, millis{&i.At}, &i.From.ID, &i.From.Name}
}

// Inbox lists an account's latest items, newest first.
func (s *Store) Inbox(id person.ID, limit int) []Item {
	return list(s, (*Item).columns, selectItems+` ORDER BY number DESC, at DESC, code, kind, notice LIMIT ?`, id, limit)
}

// ItemsAbout lists an account's items with a code.
func (s *Store) ItemsAbout(id person.ID, code string) []Item {
	return list(s, (*Item).columns, selectItems+` AND code = ?`, id, code)
}

// ForgetItems deletes the items from before a time.
func (s *Store) ForgetItems(before time.Time) {
	s.exec(`DELETE FROM inbox WHERE at < ?`, millis{&before})
}

// DeleteAllItemsFrom takes all of a sender's items out of an inbox.
func (s *Store) DeleteAllItemsFrom(id, sender person.ID) {
	s.exec(`DELETE FROM inbox WHERE account = ? AND sender = ?`, id, sender)
}
