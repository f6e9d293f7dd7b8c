package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// Ref names a stored match.
type Ref struct {
	ID   int64
	Code string
}

func (r *Ref) columns() []any { return []any{&r.ID, &r.Code} }

// CodeUsed reports whether anything that is stored has the code.
func (s *Store) CodeUsed(code string) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM matches WHERE code = ?1) OR EXISTS (SELECT 1 FROM tournaments WHERE code = ?1)
		OR EXISTS (SELECT 1 FROM tables WHERE code = ?1 OR invitation = ?1) OR EXISTS (SELECT 1 FROM offers WHERE code = ?1)`, code)
}

// RunningMatches lists an account's matches that have not ended, oldest first.
func (s *Store) RunningMatches(id person.ID) []Ref {
	return list(s, (*Ref).columns, `SELECT id, code FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running ORDER BY match`, id)
}

// CountLiveMatches counts the running live matches that an account is in, or out of, also those that cannot be loaded.
func (s *Store) CountLiveMatches(id person.ID) int {
	return one[int](s, `SELECT count(*) FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running AND NOT daily`, id)
}

// RunningAt returns the code of the match that is running at the table with this invitation, or "".
func (s *Store) RunningAt(invitation string) string {
	return one[string](s, `SELECT code FROM matches WHERE invitation = ? AND result = ''`, invitation)
}

// Due is a running match, and when to load it.
type Due struct {
	Ref
	At uptime.Time
}

// NextDue lists the live or the daily matches that come after one, soonest first.
func (s *Store) NextDue(daily bool, after Due, limit int) []Due {
	return list(s, func(d *Due) []any { return []any{&d.ID, &d.Code, &d.At} },
		`SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due = ?2 AND id > ?3 ORDER BY id LIMIT ?4)
		 UNION ALL SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due > ?2 ORDER BY due, id LIMIT ?4)
		 ORDER BY due, id LIMIT ?4`, daily, after.At, after.ID, limit)
}

// History lists an account's won and drawn matches, newest first, from below a match's ID.
func (s *Store) History(account person.ID, below int64, limit int) []Ref {
	return list(s, (*Ref).columns, `SELECT id, code FROM seats CROSS JOIN matches ON id = match
		WHERE account = ? AND match < ? AND result IN ('win', 'draw') ORDER BY match DESC LIMIT ?`, account, below, limit)
}

// MatchesAfter lists an account's matches, or with 0 everybody's, oldest first.
func (s *Store) MatchesAfter(account person.ID, after int64, limit int) []Ref {
	if account == 0 {
		return list(s, (*Ref).columns, `SELECT id, code FROM matches WHERE id > ? ORDER BY id LIMIT ?`, after, limit)
	}
	return list(s, (*Ref).columns, `SELECT id, code FROM seats CROSS JOIN matches ON id = match
		WHERE account = ? AND match > ? ORDER BY match LIMIT ?`, account, after, limit)
}

// ForgetGuestMatches deletes a few of the matches that no account played, that ended
// before a time, and that no table still shows.
func (s *Store) ForgetGuestMatches(before time.Time) (more bool) {
	const atOnce = 20
	return len(list(s, only[int64], `DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guests_only AND result != '' AND ended < ?
		AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.code = matches.code) LIMIT ?) RETURNING id`, millis{&before}, atOnce)) == atOnce
}
