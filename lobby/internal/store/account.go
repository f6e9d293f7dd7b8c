package store

import (
	"errors"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/words"
)

// ErrNameTaken refuses a name that is, or looks like, another account's.
var ErrNameTaken = errors.New("the name is taken")

// Account is a player who has a key.
type Account struct {
	ID         int64
	Name       string
	Created    time.Time
	Settings   map[string]string
	Formations []string
	Address    string
	Seen       time.Time
	Standings  [4]Standing // by mode
	Ignores    []Ignore
}

// Ignore is an account that another has muted or blocked.
type Ignore struct {
	Account int64
	Name    string
	Blocked bool
}

// Key is a public key of an account.
type Key struct {
	Fingerprint string
	Added       time.Time
}

// AccountByKey returns the ID of the account that a key opens.
func (s *Store) AccountByKey(fingerprint string) (int64, error) {
	var id int64
	err := s.readers.get(`SELECT account FROM keys WHERE fingerprint = ?`, fingerprint).into(&id)
	return id, err
}

// AccountByName returns the ID of the account whose name is, or looks like, this one.
func (s *Store) AccountByName(name string) (int64, error) { return accountByName(s.readers, name) }

func accountByName(q *queries, name string) (int64, error) {
	var id int64
	err := q.get(`SELECT id FROM accounts WHERE skeleton = ?`, words.Skeleton(name)).into(&id)
	return id, err
}

// Account loads an account.
func (s *Store) Account(id int64) (Account, error) {
	a := Account{ID: id}
	err := s.readers.get(`SELECT name, created, settings, formations, address, seen FROM accounts WHERE id = ?`, id).
		into(&a.Name, millis{&a.Created}, asJSON(&a.Settings), asJSON(&a.Formations), &a.Address, millis{&a.Seen})
	if err != nil {
		return a, err
	}
	if a.Standings, err = standings(s.readers, id); err != nil {
		return a, err
	}
	a.Ignores, err = list(s.readers, func(i *Ignore) []any { return []any{&i.Account, &i.Name, &i.Blocked} },
		`SELECT other, name, blocked FROM ignores JOIN accounts ON id = other WHERE account = ?`, id)
	return a, err
}

// CreateAccount makes an account for a key, or loads the one that it has by now.
// The address may be empty.
func (s *Store) CreateAccount(fingerprint, name, address string, now time.Time) (Account, error) {
	a := Account{Name: name, Created: now, Address: address, Seen: now, Standings: newStandings()}
	var known, taken bool
	err := s.write(func(q *queries) error {
		err := q.get(`SELECT account FROM keys WHERE fingerprint = ?`, fingerprint).into(&a.ID)
		if known = err == nil; !errors.Is(err, ErrNotFound) {
			return err
		}
		err = q.get(`INSERT INTO accounts (name, skeleton, created, address, seen) VALUES (?1, ?2, ?3, ?4, ?3) ON CONFLICT DO NOTHING RETURNING id`,
			name, words.Skeleton(name), millis{&now}, address).into(&a.ID)
		if taken = errors.Is(err, ErrNotFound); taken {
			return nil
		}
		if err != nil {
			return err
		}
		return q.exec(`INSERT INTO keys VALUES (?, ?, ?)`, fingerprint, a.ID, millis{&now})
	})
	switch {
	case err == nil && taken:
		return a, ErrNameTaken
	case err == nil && known:
		return s.Account(a.ID)
	}
	return a, err
}

// Rename gives an account another name, in its past matches too.
func (s *Store) Rename(id int64, name string) error {
	return s.write(func(q *queries) error {
		if other, err := accountByName(q, name); err == nil && other != id {
			return ErrNameTaken
		}
		return q.exec(`UPDATE accounts SET name = ?, skeleton = ? WHERE id = ?`, name, words.Skeleton(name), id)
	})
}

// SaveSettings replaces an account's settings.
func (s *Store) SaveSettings(id int64, settings map[string]string) error {
	return s.exec(`UPDATE accounts SET settings = ? WHERE id = ?`, asJSON(&settings), id)
}

// SaveFormations replaces an account's saved formations.
func (s *Store) SaveFormations(id int64, formations []engine.Formation) error {
	letters := []string{}
	for _, f := range formations {
		letters = append(letters, f.String())
	}
	return s.exec(`UPDATE accounts SET formations = ? WHERE id = ?`, asJSON(&letters), id)
}

// NoteAddress stores where an account was last seen, without waiting for the disk.
func (s *Store) NoteAddress(id int64, address string, now time.Time) {
	s.note(`UPDATE accounts SET address = ?, seen = ? WHERE id = ?`, address, millis{&now}, id)
}

// ForgetAddresses clears the addresses that were last seen before a time.
func (s *Store) ForgetAddresses(before time.Time) error {
	return s.exec(`UPDATE accounts SET address = '' WHERE address != '' AND seen <= ?`, millis{&before})
}

// Ignore stores that one account mutes or blocks another.
func (s *Store) Ignore(id, other int64, blocked bool) error {
	return s.exec(`INSERT OR REPLACE INTO ignores SELECT a.id, b.id, ? FROM accounts a, accounts b WHERE a.id = ? AND b.id = ?`, blocked, id, other)
}

// Unignore undoes Ignore.
func (s *Store) Unignore(id, other int64) error {
	return s.exec(`DELETE FROM ignores WHERE account = ? AND other = ?`, id, other)
}

// Keys lists an account's keys, oldest first.
func (s *Store) Keys(id int64) ([]Key, error) {
	return list(s.readers, func(k *Key) []any { return []any{&k.Fingerprint, millis{&k.Added}} },
		`SELECT fingerprint, added FROM keys WHERE account = ? ORDER BY added`, id)
}

// MoveKey makes a key open another account, and deletes the one that it leaves
// if that has no other key.
func (s *Store) MoveKey(fingerprint string, from, to int64, now time.Time) error {
	return s.write(func(q *queries) error {
		if err := q.exec(`INSERT OR REPLACE INTO keys VALUES (?, ?, ?)`, fingerprint, to, millis{&now}); err != nil {
			return err
		}
		var left int
		if err := q.get(`SELECT count(*) FROM keys WHERE account = ?`, from).into(&left); err != nil || left > 0 {
			return err
		}
		return deleteAccount(q, from)
	})
}

// RemoveKey takes a key from an account, unless it is the last.
func (s *Store) RemoveKey(id int64, fingerprint string) error {
	return s.exec(`DELETE FROM keys WHERE account = ?1 AND fingerprint = ?2 AND (SELECT count(*) FROM keys WHERE account = ?1) > 1`, id, fingerprint)
}

// DeleteAccount forgets an account, and leaves its matches anonymous.
func (s *Store) DeleteAccount(id int64) error {
	return s.write(func(q *queries) error { return deleteAccount(q, id) })
}

func deleteAccount(q *queries, id int64) error {
	if err := q.exec(`UPDATE seats SET name = '' WHERE account = ?`, id); err != nil {
		return err
	}
	return q.exec(`DELETE FROM accounts WHERE id = ?`, id)
}
