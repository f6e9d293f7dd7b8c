package store

import (
	"errors"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
)

// Account is a player who has a key.
type Account struct {
	ID         person.ID
	Name       string
	Bot        bool
	Created    time.Time
	Settings   map[string]string
	Formations []string
	Address    string
	Seen       time.Time
	Standings  Standings
	Ignores    []Ignore
}

// Named is an account that another refers to.
type Named struct {
	ID   person.ID
	Name string
}

// Ignore is an account that another has muted or blocked.
type Ignore struct {
	Named
	Blocked bool
}

// AccountByName returns the account whose name is, or looks like, this one.
func (s *Store) AccountByName(name string) (Named, error) { return accountByName(s.readers, name) }

func accountByName(q *queries, name string) (a Named, err error) {
	err = q.get(`SELECT id, name FROM accounts WHERE skeleton = ?`, words.Skeleton(name)).into(&a.ID, &a.Name)
	return a, err
}

// NamesFrom lists, in order, the names that begin as the text does or look as if they did.
func (s *Store) NamesFrom(text string, limit int) ([]string, error) {
	start := words.Skeleton(text)
	return list(s.readers, only[string], `SELECT name FROM accounts WHERE skeleton >= ? AND skeleton < ? ORDER BY skeleton LIMIT ?`,
		start, start+"\U0010FFFF", limit)
}

// Account loads an account.
func (s *Store) Account(id person.ID) (Account, error) {
	a := Account{ID: id}
	err := s.readers.get(`SELECT name, bot, created, settings, formations, address, seen FROM accounts WHERE id = ?`, id).
		into(&a.Name, &a.Bot, millis{&a.Created}, asJSON(&a.Settings), asJSON(&a.Formations), &a.Address, millis{&a.Seen})
	if err != nil {
		return a, err
	}
	if a.Standings, err = standings(s.readers, id); err != nil {
		return a, err
	}
	a.Ignores, err = list(s.readers, func(i *Ignore) []any { return []any{&i.ID, &i.Name, &i.Blocked} },
		`SELECT other, name, blocked FROM ignores JOIN accounts ON id = other WHERE account = ?`, id)
	return a, err
}

// CreateAccount makes an account for a key, or finds the one that it has by now.
// The address may be empty.
func (s *Store) CreateAccount(fingerprint, name, address string, now time.Time) (id person.ID, err error) {
	err = s.write(func(q *queries) (err error) {
		if id, err = accountByKey(q, fingerprint); !errors.Is(err, ErrNotFound) {
			return err
		}
		id, err = one[person.ID](q, `INSERT INTO accounts (name, skeleton, created, address, seen) VALUES (?1, ?2, ?3, ?4, ?3)
			ON CONFLICT DO NOTHING RETURNING id`, name, words.Skeleton(name), millis{&now}, address)
		if err != nil {
			return orRefusal(err, refuse.NameTaken.About(name))
		}
		return saveKey(q, fingerprint, id, now)
	})
	return id, err
}

// Rename gives an account another name, in its past matches too.
func (s *Store) Rename(id person.ID, name string) error {
	return s.write(func(q *queries) error {
		if other, err := accountByName(q, name); err == nil && other.ID != id {
			return refuse.NameTaken.About(name)
		}
		return q.exec(`UPDATE accounts SET name = ?, skeleton = ? WHERE id = ?`, name, words.Skeleton(name), id)
	})
}

// SaveSettings replaces an account's settings.
func (s *Store) SaveSettings(id person.ID, settings map[string]string) error {
	return s.exec(`UPDATE accounts SET settings = ? WHERE id = ?`, asJSON(&settings), id)
}

// SaveFormations replaces an account's saved formations.
func (s *Store) SaveFormations(id person.ID, formations []engine.Formation) error {
	letters := []string{}
	for _, f := range formations {
		letters = append(letters, f.String())
	}
	return s.exec(`UPDATE accounts SET formations = ? WHERE id = ?`, asJSON(&letters), id)
}

// NoteVisit stores when and where an account was last seen, without waiting for
// the disk. The address may be empty.
func (s *Store) NoteVisit(id person.ID, address string, now time.Time) {
	s.note(`UPDATE accounts SET address = ?, seen = ? WHERE id = ?`, address, millis{&now}, id)
}

// ForgetAddresses clears the addresses that were last seen before a time.
func (s *Store) ForgetAddresses(before time.Time) error {
	return s.write(func(q *queries) error {
		return q.execAll(statement(`UPDATE accounts SET address = '' WHERE address != '' AND seen <= ?`, millis{&before}),
			statement(`UPDATE reports SET address = '' WHERE address != '' AND at <= ?`, millis{&before}))
	})
}
