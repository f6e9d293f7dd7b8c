package store

import (
	"errors"
	"net/netip"
	"time"

	"tsuefa/lobby/internal/person"
)

// SanctionKind says what a sanction forbids.
type SanctionKind string

// The kinds of sanction.
const (
	Mute SanctionKind = "mute"
	Ban  SanctionKind = "ban"
)

// Sanction is an admin's mute or ban. It names an account's keys as well as the
// account, so that deleting the account does not end it.
type Sanction struct {
	ID         int64
	Kind       SanctionKind
	Name       string
	Account    person.ID
	Keys       []string
	Address    netip.Prefix
	GuestsOnly bool
	Reason     string
	Until      time.Time // zero for good
}

// Act is something that an admin did.
type Act struct {
	At           time.Time
	Admin        Named
	Key, Command string
	Target       person.ID // the account that it was aimed at, if any
}

// AddSanction stores a sanction, and fills in its ID. A ban costs an account its seats.
func (s *Store) AddSanction(n *Sanction) (lost Parting, err error) {
	address, err := n.Address.MarshalText()
	if err != nil {
		return lost, err
	}
	err = s.write(func(q *queries) (err error) {
		if n.Kind == Ban && n.Account != 0 {
			if lost, err = forfeit(q, n.Account); err != nil {
				return err
			}
		}
		err = q.get(`INSERT INTO sanctions (kind, name, account, keys, address, guests_only, reason, until) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			string(n.Kind), n.Name, n.Account, asJSON(&n.Keys), string(address), n.GuestsOnly, n.Reason, millis{&n.Until}).into(&n.ID)
		return errors.Join(err, anonymiseIfGone(q, n.Account))
	})
	return lost, err
}

// bannedAccounts are those at the time ?2.
const bannedAccounts = `(SELECT account FROM sanctions WHERE kind = 'ban' AND (until = 0 OR until > ?2))`

func banned(q *queries, id person.ID, now time.Time) (bool, error) {
	return one[bool](q, `SELECT ?1 IN `+bannedAccounts, id, millis{&now})
}

// LiftSanction deletes a sanction.
func (s *Store) LiftSanction(id int64) error { return s.exec(`DELETE FROM sanctions WHERE id = ?`, id) }

// ForgetSanctions deletes the sanctions that ended before a time.
func (s *Store) ForgetSanctions(before time.Time) error {
	return s.exec(`DELETE FROM sanctions WHERE until BETWEEN 1 AND ?`, millis{&before})
}

// Sanctions lists every sanction, oldest first.
func (s *Store) Sanctions() ([]Sanction, error) {
	prefix := func(text string) (p netip.Prefix, err error) {
		err = p.UnmarshalText([]byte(text))
		return p, err
	}
	return list(s.readers, func(n *Sanction) []any {
		return []any{&n.ID, &n.Kind, &n.Name, &n.Account, asJSON(&n.Keys), parsed(&n.Address, prefix), &n.GuestsOnly, &n.Reason, millis{&n.Until}}
	}, `SELECT id, kind, name, account, keys, address, guests_only, reason, until FROM sanctions ORDER BY id`)
}

// AddAct stores an admin's act.
func (s *Store) AddAct(a Act) error {
	return s.write(func(q *queries) error {
		err := q.exec(`INSERT INTO acts (at, admin_account, admin, key, account, command) VALUES (?, max(?, 0), ?, ?, max(?, 0), ?)`,
			millis{&a.At}, a.Admin.ID, a.Admin.Name, a.Key, a.Target, a.Command)
		return errors.Join(err, anonymiseIfGone(q, a.Admin.ID), anonymiseIfGone(q, a.Target))
	})
}

// Acts lists the latest acts of admins, newest first.
func (s *Store) Acts(limit int) ([]Act, error) {
	return list(s.readers, func(a *Act) []any {
		return []any{millis{&a.At}, &a.Admin.ID, &a.Admin.Name, &a.Key, &a.Target, &a.Command}
	},
		`SELECT at, admin_account, admin, key, account, command FROM acts ORDER BY id DESC LIMIT ?`, limit)
}

// Visit is where an account was last seen.
type Visit struct {
	Named
	Address netip.Addr
	At      time.Time
}

// Visits lists those whose address is still kept, the latest first.
func (s *Store) Visits() ([]Visit, error) {
	return list(s.readers, func(v *Visit) []any { return []any{&v.ID, &v.Name, parsed(&v.Address, netip.ParseAddr), millis{&v.At}} },
		`SELECT id, name, address, seen FROM accounts WHERE address != '' ORDER BY seen DESC`)
}
