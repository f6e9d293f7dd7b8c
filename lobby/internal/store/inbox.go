package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// ItemKind says what an item of an inbox is about.
type ItemKind string

// The kinds of item.
const (
	ItemChallenge ItemKind = "challenge" // a seat is kept at a daily table
	ItemPair      ItemKind = "pair"
	ItemDeclined  ItemKind = "declined" // a challenge or an invitation to a daily table
	ItemExpired   ItemKind = "expired"  // a daily table that nobody filled
	ItemStarted   ItemKind = "started"
	ItemResult    ItemKind = "result"
	ItemKey       ItemKind = "key" // an admin has added one, and the item's code is its fingerprint
	ItemChat      ItemKind = "chat"
)

// Item is something that an account has not seen. It is written in the same
// transaction as its cause, and there is one of each kind for a code.
type Item struct {
	Kind ItemKind
	Code string
	At   time.Time
	From Named // zero for the server
}

func addItem(q *queries, id person.ID, item Item) error {
	return q.exec(`INSERT OR REPLACE INTO inbox (account, code, kind, at, sender) SELECT id, ?, ?, ?, nullif(?, 0) FROM accounts WHERE id = ?`,
		item.Code, item.Kind, millis{&item.At}, item.From.ID, id)
}

// AddItem is for an item that turns out to be needed only after its cause was stored.
func (s *Store) AddItem(id person.ID, item Item) error {
	return s.write(func(q *queries) error { return addItem(q, id, item) })
}

func dropItem(q *queries, id person.ID, code string, kind ItemKind) error {
	return q.exec(`DELETE FROM inbox WHERE account = ? AND code = ? AND kind = ?`, id, code, kind)
}

// Inbox lists an account's latest items, newest first.
func (s *Store) Inbox(id person.ID, limit int) ([]Item, error) {
	return list(s.readers, func(i *Item) []any { return []any{&i.Kind, &i.Code, millis{&i.At}, &i.From.ID, &i.From.Name} },
		`SELECT kind, code, at, coalesce(id, 0), coalesce(name, '') FROM inbox LEFT JOIN accounts ON id = sender
		 WHERE account = ? ORDER BY at DESC, code, kind LIMIT ?`, id, limit)
}

// ClearItems marks items as seen. One that has been renewed since it was read stays.
func (s *Store) ClearItems(id person.ID, items []Item) error {
	if len(items) == 0 {
		return nil
	}
	return s.write(func(q *queries) error {
		for _, item := range items {
			err := q.exec(`DELETE FROM inbox WHERE account = ? AND code = ? AND kind = ? AND at = ?`, id, item.Code, item.Kind, millis{&item.At})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// ItemsAbout lists the items that a look at a table shows. An invitation is
// not among them: it waits for an answer.
func (s *Store) ItemsAbout(id person.ID, code string) ([]Item, error) {
	return list(s.readers, func(i *Item) []any { return []any{&i.Kind, &i.Code, millis{&i.At}} },
		`SELECT kind, code, at FROM inbox WHERE account = ? AND code = ? AND kind != 'challenge'`, id, code)
}

// ForgetItems drops the items from before a time.
func (s *Store) ForgetItems(before time.Time) error {
	return s.exec(`DELETE FROM inbox WHERE at < ?`, millis{&before})
}
