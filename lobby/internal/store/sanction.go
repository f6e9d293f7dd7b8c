package store

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/account"
)

// AddSanction stores a mute or a ban, and returns its ID.
func (s *Store) AddSanction(n account.Sanction) int64 {
	address, _ := n.Address.MarshalText() // it cannot fail
	id := one[int64](s, `INSERT INTO sanctions (kind, name, account, keys, address, guests_only, networks, reason, imposed, until)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		n.Kind, n.Name, n.Account, asJSON(&n.Keys), string(address), n.GuestsOnly, asJSON(&n.Networks), n.Reason, millis{&n.Imposed}, millis{&n.Until})
	s.anonymiseIfDeleted(n.Account)
	return id
}

// ForgetSanctionNetworks clears the networks of the sanctions that were imposed before a time.
func (s *Store) ForgetSanctionNetworks(before time.Time) {
	s.exec(`UPDATE sanctions SET networks = 'null' WHERE networks != 'null' AND imposed <= ?`, millis{&before})
}

// DeleteSanction deletes a sanction, and has its copies erased from the disk.
func (s *Store) DeleteSanction(id int64) {
	s.markErased()
	s.exec(`DELETE FROM sanctions WHERE id = ?`, id)
}

// ForgetSanctions deletes the sanctions that ended before a time.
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
		return []any{&n.ID, &n.Kind, &n.Name, &n.Account, asJSON(&n.Keys), parsed(&n.Address, prefix), &n.GuestsOnly,
			asJSON(&n.Networks), &n.Reason, millis{&n.Imposed}, millis{&n.Until}}
	}, `SELECT id, kind, name, account, keys, address, guests_only, networks, reason, imposed, until FROM sanctions ORDER BY id`)
}
