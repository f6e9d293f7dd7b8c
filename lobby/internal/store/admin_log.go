package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// Act is an entry in the admins' log: a command that an admin gave.
type Act struct {
	ID           int64
	At           time.Time
	Admin        person.Named
	Key, Command string
	Target       person.ID // the account that it was about, if any
}

// AddAct adds an entry to the admins' log.
func (s *Store) AddAct(a Act) {
	s.exec(`INSERT INTO acts (at, admin_account, admin, key, account, command) VALUES (?, max(?, 0), ?, ?, max(?, 0), ?)`,
		millis{&a.At}, a.Admin.ID, a.Admin.Name, a.Key, a.Target, a.Command)
	s.anonymiseIfDeleted(a.Admin.ID)
	s.anonymiseIfDeleted(a.Target)
}

const selectActs = `SELECT id, at, admin_account, admin, key, account, command FROM acts `

func (a *Act) columns() []any {
	return []any{&a.ID, millis{&a.At}, &a.Admin.ID, &a.Admin.Name, &a.Key, &a.Target, &a.Command}
}

// Act loads an entry of the admins' log.
func (s *Store) Act(id int64) (a Act) {
	s.get(selectActs+`WHERE id = ?`, id).into(a.columns()...)
	return a
}

// Acts lists a page of the admins' log, newest first. No entry is ever deleted, so it can skip by ID.
func (s *Store) Acts(skip, limit int) []Act {
	return list(s, (*Act).columns, selectActs+`WHERE id <= (SELECT max(id) FROM acts) - ? ORDER BY id DESC LIMIT ?`, skip, limit)
}

// AllActs lists the whole log, oldest first.
func (s *Store) AllActs() []Act { return list(s, (*Act).columns, selectActs+`ORDER BY id`) }

// RewriteAct replaces an entry's command, to take out a name or an address that is no longer kept.
func (s *Store) RewriteAct(id int64, command string) {
	s.exec(`UPDATE acts SET command = ? WHERE id = ?`, command, id)
}
