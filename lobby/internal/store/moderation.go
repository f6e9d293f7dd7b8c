package store

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
)

// AddSanction stores one.
func (s *Store) AddSanction(n account.Sanction) {
	address, _ := n.Address.MarshalText() // it cannot fail
	s.exec(`INSERT INTO sanctions (kind, name, account, keys, address, guests_only, reason, until) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		n.Kind, n.Name, n.Account, asJSON(&n.Keys), string(address), n.GuestsOnly, n.Reason, millis{&n.Until})
	s.anonymiseIfDeleted(n.Account)
}

// DeleteSanction forgets one.
func (s *Store) DeleteSanction(id int64) { s.exec(`DELETE FROM sanctions WHERE id = ?`, id) }

// ForgetSanctions deletes those that ended before a time.
func (s *Store) ForgetSanctions(before time.Time) {
	s.exec(`DELETE FROM sanctions WHERE until BETWEEN 1 AND ?`, millis{&before})
}

// Sanctions lists every sanction, oldest first.
func (s *Store) Sanctions() []account.Sanction {
	prefix := func(text string) (p netip.Prefix, err error) {
		err = p.UnmarshalText([]byte(text))
		return p, err
	}
	return list(s, func(n *account.Sanction) []any {
		return []any{&n.ID, &n.Kind, &n.Name, &n.Account, asJSON(&n.Keys), parsed(&n.Address, prefix), &n.GuestsOnly, &n.Reason, millis{&n.Until}}
	}, `SELECT id, kind, name, account, keys, address, guests_only, reason, until FROM sanctions ORDER BY id`)
}

// Act is something that an admin did.
type Act struct {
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

// Acts lists the latest acts of admins, newest first.
func (s *Store) Acts(limit int) []Act {
	return list(s, func(a *Act) []any {
		return []any{millis{&a.At}, &a.Admin.ID, &a.Admin.Name, &a.Key, &a.Target, &a.Command}
	}, `SELECT at, admin_account, admin, key, account, command FROM acts ORDER BY id DESC LIMIT ?`, limit)
}
