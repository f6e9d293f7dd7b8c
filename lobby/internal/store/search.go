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

// RunningMatches lists the codes of an account's matches that have not ended.
func (s *Store) RunningMatches(id person.ID) ([]string, error) {
	return list(s.readers, only[string], `SELECT code FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running`, id)
}

// LiveMatches lists the live ones among them, newest first. A player who is out
// of one match may be in another.
func (s *Store) LiveMatches(id person.ID) ([]string, error) { return liveMatches(s.readers, id) }

func liveMatches(q *queries, id person.ID) ([]string, error) {
	return list(q, only[string], `SELECT code FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running AND NOT daily ORDER BY match DESC`, id)
}

// GuestMatches lists the running matches in which a guest has a seat, or had one
// that was handed to another, newest first.
func (s *Store) GuestMatches(tokenHash string) ([]string, error) {
	return list(s.readers, only[string], `SELECT code FROM matches WHERE id IN
		(SELECT match FROM seats WHERE token = ?1 AND token != '' UNION SELECT match FROM handbacks WHERE token = ?1) ORDER BY id DESC`, tokenHash)
}

// RunningAt returns the code of the match that is running at the table with this invitation.
func (s *Store) RunningAt(invitation string) (string, error) {
	return one[string](s.readers, `SELECT code FROM matches WHERE invitation = ? AND result = ''`, invitation)
}

// Due is a running match, and when to load it.
type Due struct {
	Ref
	At uptime.Time
}

// NextDue lists the live or the daily matches that come after one, soonest first.
func (s *Store) NextDue(daily bool, after Due, limit int) ([]Due, error) {
	return list(s.readers, func(d *Due) []any { return []any{&d.ID, &d.Code, &d.At} },
		`SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due = ?2 AND id > ?3 ORDER BY id LIMIT ?4)
		 UNION ALL SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due > ?2 ORDER BY due, id LIMIT ?4)
		 ORDER BY due, id LIMIT ?4`, daily, after.At, after.ID, limit)
}

// History lists an account's won and drawn matches, newest first, from below a match's ID.
func (s *Store) History(account person.ID, below int64, limit int) ([]Ref, error) {
	return list(s.readers, func(r *Ref) []any { return []any{&r.ID, &r.Code} }, `SELECT id, code FROM seats CROSS JOIN matches ON id = match
		WHERE account = ? AND match < ? AND result IN ('win', 'draw') ORDER BY match DESC LIMIT ?`, account, below, limit)
}

// ForgetGuestMatches deletes matches that no account played and that ended
// before a time: only a few, so that play is not held up.
func (s *Store) ForgetGuestMatches(before time.Time) (more bool, err error) {
	const atOnce = 20
	err = s.write(func(q *queries) error {
		ids, err := list(q, only[int64], `DELETE FROM matches WHERE id IN
			(SELECT id FROM matches WHERE guests_only AND result != '' AND ended < ? LIMIT ?) RETURNING id`, millis{&before}, atOnce)
		more = len(ids) == atOnce
		return err
	})
	return more, err
}
