package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// Key is a public key of an account.
type Key struct {
	Fingerprint string
	Account     person.ID
	Added       time.Time
	ByAdmin     bool
	// LockedOutThroughMatch is a match's ID. The key cannot take the account's seat in a running match with
	// that ID or a lower one. So an admin who adds a key cannot see the figures of a match that is under way.
	LockedOutThroughMatch int64
	// Unannounced is a key that an admin has added to the account since this one last connected.
	Unannounced string
}

const selectKeys = `SELECT fingerprint, account, added, granted, barred, untold FROM keys `

func (k *Key) columns() []any {
	return []any{&k.Fingerprint, &k.Account, millis{&k.Added}, &k.ByAdmin, &k.LockedOutThroughMatch, &k.Unannounced}
}

// Key loads a key. If it is not stored, its Account is 0.
func (s *Store) Key(fingerprint string) (k Key) {
	s.get(selectKeys+`WHERE fingerprint = ?`, fingerprint).into(k.columns()...)
	return k
}

// Keys lists an account's keys, oldest first.
func (s *Store) Keys(id person.ID) []Key {
	return list(s, (*Key).columns, selectKeys+`WHERE account = ? ORDER BY added`, id)
}

// SaveKey adds a key, or moves it to another account.
func (s *Store) SaveKey(k Key) {
	s.exec(`INSERT OR REPLACE INTO keys (fingerprint, account, added, granted, barred, untold) VALUES (?, ?, ?, ?, ?, ?)`,
		k.Fingerprint, k.Account, millis{&k.Added}, k.ByAdmin, k.LockedOutThroughMatch, k.Unannounced)
}

// DeleteKey takes a key from its account.
func (s *Store) DeleteKey(fingerprint string) {
	s.exec(`DELETE FROM keys WHERE fingerprint = ?`, fingerprint)
}
