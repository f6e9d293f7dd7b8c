package store

import (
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

// Report is a player's complaint about another.
type Report struct {
	ID                      int64
	At                      time.Time
	Reporter, Subject, Text string
	Chat                    []ChatLine
}

// ChatLine is a line of the chat around a report.
type ChatLine struct {
	At   time.Time `json:"at"`
	From string    `json:"from"`
	Text string    `json:"text"`
}

// Act is something that an admin did.
type Act struct {
	At                  time.Time
	Admin, Key, Command string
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
		return q.get(`INSERT INTO sanctions (kind, name, account, keys, address, guests_only, reason, until) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			string(n.Kind), n.Name, n.Account, asJSON(&n.Keys), string(address), n.GuestsOnly, n.Reason, millis{&n.Until}).into(&n.ID)
	})
	return lost, err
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

// AddReport stores a report.
func (s *Store) AddReport(r Report) error {
	return s.exec(`INSERT INTO reports (at, reporter, subject, text, chat) VALUES (?, ?, ?, ?, ?)`,
		millis{&r.At}, r.Reporter, r.Subject, r.Text, asJSON(&r.Chat))
}

// Reports lists reports, newest first, from an ID downwards.
func (s *Store) Reports(from int64, limit int) ([]Report, error) {
	return list(s.readers, func(r *Report) []any {
		return []any{&r.ID, millis{&r.At}, &r.Reporter, &r.Subject, &r.Text, asJSON(&r.Chat)}
	}, `SELECT id, at, reporter, subject, text, chat FROM reports WHERE id <= ? ORDER BY id DESC LIMIT ?`, from, limit)
}

// AddAct stores an admin's act.
func (s *Store) AddAct(a Act) error {
	return s.exec(`INSERT INTO acts (at, admin, key, command) VALUES (?, ?, ?, ?)`, millis{&a.At}, a.Admin, a.Key, a.Command)
}

// Acts lists the latest acts of admins, newest first.
func (s *Store) Acts(limit int) ([]Act, error) {
	return list(s.readers, func(a *Act) []any { return []any{millis{&a.At}, &a.Admin, &a.Key, &a.Command} },
		`SELECT at, admin, key, command FROM acts ORDER BY id DESC LIMIT ?`, limit)
}
