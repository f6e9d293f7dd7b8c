package store

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/person"
)

// Visit is where an account was last seen.
type Visit struct {
	person.Named
	Address netip.Addr
	At      time.Time
}

const selectVisits = `SELECT id, name, address, seen FROM accounts WHERE address != ''`

func (v *Visit) columns() []any {
	return []any{&v.ID, &v.Name, parsed(&v.Address, netip.ParseAddr), millis{&v.At}}
}

// SaveVisit stores when and where an account was last seen. The address may be empty.
func (s *Store) SaveVisit(id person.ID, address string, now time.Time) {
	s.exec(`UPDATE accounts SET address = ?, seen = ? WHERE id = ?`, address, millis{&now}, id)
}

// LastVisit finds an account's last visit, if its address is still kept.
func (s *Store) LastVisit(id person.ID) (v Visit, found bool) {
	found = s.get(selectVisits+` AND id = ?`, id).into(v.columns()...)
	return v, found
}

// Visits lists the last visit of each account whose address is still kept, the latest first.
func (s *Store) Visits() []Visit {
	return list(s, (*Visit).columns, selectVisits+` ORDER BY seen DESC`)
}

// ForgetAddresses clears the addresses that were last seen before a time.
func (s *Store) ForgetAddresses(before time.Time) {
	s.exec(`UPDATE accounts SET address = '' WHERE address != '' AND seen <= ?`, millis{&before})
	s.exec(`UPDATE reports SET address = '' WHERE address != '' AND at <= ?`, millis{&before})
}
