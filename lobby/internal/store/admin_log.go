package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// Act is something that an admin did.
type Act struct {
	ID           int64
	At           time.Time
	Admin        person.Named
	Key, Command string
	Target       person.ID // the account that it was about, if any
}

// AddAct adds a line to the admins' log.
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

// Act loads one.
func (s *Store) Act(id int64) (a Act) {
	s.get(selectActs+`WHERE id = ?`, id).into(a.columns()...)
	return a
}

// Acts lists some, newest first. None is ever deleted, so their IDs say which to skip.
func (s *Store) Acts(skip, limit int) []Act {
	return list(s, (*Act).columns, selectActs+`WHERE id <= (SELECT max(id) FROM acts) - ? ORDER BY id DESC LIMIT ?`, skip, limit)
}

// AllActs lists them, oldest first.
func (s *Store) AllActs() []Act { return list(s, (*Act).columns, selectActs+`ORDER BY id`) }

// RewriteAct replaces one's command by the same without something that is no longer kept.
func (s *Store) RewriteAct(id int64, command string) {
	s.exec(`UPDATE acts SET command = ? WHERE id = ?`, command, id)
}
