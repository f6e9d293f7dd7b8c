package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Tx is the store inside a transaction, for rules about stored data that other
// packages decide.
type Tx struct{ q *queries }

// Write runs a transaction, and keeps nothing of one that returns an error. It
// may be run twice, so it should start afresh from what it reads.
func (s *Store) Write(run func(Tx) error) error {
	return s.write(func(q *queries) error { return run(Tx{q}) })
}

// Read gives the look-ups of a Tx outside any transaction.
func (s *Store) Read() Tx { return Tx{s.readers} }

// Browse runs a look-up that reads many rows. They take turns, so that a crowd
// of them leaves the other connections, and a core, to the matches.
func (s *Store) Browse(read func() error) error {
	s.browsing.Lock()
	defer s.browsing.Unlock()
	return read()
}

// CheckReachable refuses an account that is gone or banned, or that blocks the caller.
func (t Tx) CheckReachable(other Named, caller person.ID) error {
	now := time.Now()
	_, err := one[int](t.q, `SELECT 1 FROM accounts WHERE id = ?1
		AND NOT EXISTS (SELECT 1 FROM ignores WHERE account = ?1 AND other = ?3 AND blocked) AND id NOT IN `+bannedAccounts,
		other.ID, millis{&now}, caller)
	return orRefusal(err, refuse.Unavailable.About(other.Name))
}

// checkNotDeleted refuses a write for an account that another of its connections has just deleted.
func checkNotDeleted(q *queries, id person.ID) error {
	if !id.Stored() {
		return nil
	}
	_, err := one[int](q, `SELECT 1 FROM accounts WHERE id = ?`, id)
	return orRefusal(err, refuse.Deleted)
}

// CodeUsed reports whether anything that is stored has the code.
func (s *Store) CodeUsed(code string) (bool, error) {
	return one[bool](s.readers, `SELECT EXISTS (SELECT 1 FROM matches WHERE code = ?1)
		OR EXISTS (SELECT 1 FROM tournaments WHERE code = ?1)
		OR EXISTS (SELECT 1 FROM daily_tables WHERE code = ?1)
		OR EXISTS (SELECT 1 FROM pair_requests WHERE code = ?1)`, code)
}
