package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// Ref is the ID and the code of a stored match.
type Ref struct {
	ID   int64
	Code string
}

func (r *Ref) columns() []any { return []any{&r.ID, &r.Code} }

// RunningMatches lists an account's matches that have not ended, oldest first.
func (s *Store) RunningMatches(id person.ID) []Ref {
	return list(s, (*Ref).columns, `SELECT id, code FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running ORDER BY match`, id)
}

// CountLiveMatches counts the running live matches in which an account has a seat. It includes those that the account
// is out of, and those that are damaged.
func (s *Store) CountLiveMatches(id person.ID) int {
	return one[int](s, `SELECT count(*) FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running AND NOT daily`, id)
}

// RunningMatchAtTable returns the code of the match that is running at the table with this invitation, or "".
func (s *Store) RunningMatchAtTable(invitation string) string {
	return one[string](s, `SELECT code FROM matches WHERE invitation = ? AND result = ''`, invitation)
}

// Due is a running match, and when to load it.
type Due struct {
	Ref
	At uptime.Time
}

// NextDue lists the running live or daily matches, soonest due first. It starts after the last of an earlier list.
func (s *Store) NextDue(daily bool, after Due, limit int) []Due {
	return list(s, func(d *Due) []any { return []any{&d.ID, &d.Code, &d.At} },
		`SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due = ?2 AND id > ?3 ORDER BY id LIMIT ?4)
		 UNION ALL SELECT * FROM (SELECT id, code, due FROM matches WHERE result = '' AND daily = ?1 AND due > ?2 ORDER BY due, id LIMIT ?4)
		 ORDER BY due, id LIMIT ?4`, daily, after.At, after.ID, limit)
}

// History lists an account's won and drawn matches with an ID below the given one, newest first.
func (s *Store) History(account person.ID, below int64, limit int) []Ref {
	return list(s, (*Ref).columns, `SELECT id, code FROM seats CROSS JOIN matches ON id = match
		WHERE account = ? AND match < ? AND result IN ('win', 'draw') ORDER BY match DESC LIMIT ?`, account, below, limit)
}

// MatchesAfter lists an account's matches with an ID above the given one, oldest first. For account 0 it lists
// everybody's.
func (s *Store) MatchesAfter(account person.ID, after int64, limit int) []Ref {
	if account == 0 {
		return list(s, (*Ref).columns, `SELECT id, code FROM matches WHERE id > ? ORDER BY id LIMIT ?`, after, limit)
	}
	return list(s, (*Ref).columns, `SELECT id, code FROM seats CROSS JOIN matches ON id = match
		WHERE account = ? AND match > ? ORDER BY match LIMIT ?`, account, after, limit)
}

// CountRunning counts the matches that have not ended.
func (s *Store) CountRunning() int {
	return one[int](s, `SELECT count(*) FROM matches WHERE result = ''`)
}

// RunningMatchesOfTournament lists the matches of a tournament that have not ended.
func (s *Store) RunningMatchesOfTournament(code string) []string {
	return list(s, oneColumn[string], `SELECT code FROM matches WHERE tournament = ? AND tournament != '' AND result = ''`, code)
}

// LivePairsSince returns when the first of an account's running live pairs matches started, or the zero time.
func (s *Store) LivePairsSince(id person.ID) (started time.Time) {
	s.get(`SELECT started FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match
		WHERE account = ? AND running AND NOT daily AND mode = 'pairs' ORDER BY started LIMIT 1`, id).into(millis{&started})
	return started
}

// Finished is a match that was won or drawn.
type Finished struct {
	Code   string
	People int       // seats that were not the computer's
	Player person.ID // one of its accounts; 0 if all have been deleted
}

// LatestFinished lists the won and drawn matches in which any account played, the latest to end first. It leaves out
// void matches.
func (s *Store) LatestFinished(limit int) []Finished {
	return list(s, func(f *Finished) []any { return []any{&f.Code, &f.People, &f.Player} },
		`SELECT code, sum(computer = ''), coalesce(max(account), 0) FROM
			(SELECT id, code, finished, ended FROM matches WHERE result IN ('win', 'draw') AND NOT guests_only AND NOT void ORDER BY finished DESC, ended DESC, id DESC LIMIT ?)
		 CROSS JOIN seats ON match = id GROUP BY id ORDER BY finished DESC, ended DESC, id DESC`, limit)
}

// Meetings counts the matches between two accounts that had the same mode, seats and outcome.
type Meetings struct {
	Mode            engine.Mode
	Seat, OtherSeat engine.Seat
	Won, OtherWon   bool
	Drawn           bool
	Count           int
}

// Meetings counts the won and drawn matches in which both accounts played. It returns nil if they are the same account.
func (s *Store) Meetings(id, other person.ID) []Meetings {
	if id == other {
		return nil
	}
	// With the ORDER BY, SQLite merges two ranges of an index, and reads no other match. Without a LIMIT, it would ignore the ORDER BY.
	const shared = `SELECT match FROM seats WHERE account = ?1 INTERSECT SELECT match FROM seats WHERE account = ?2 ORDER BY match DESC LIMIT -1`
	return list(s, func(m *Meetings) []any {
		return []any{parsed(&m.Mode, engine.ParseMode), parsed(&m.Seat, engine.ParseSeat), parsed(&m.OtherSeat, engine.ParseSeat),
			&m.Won, &m.OtherWon, &m.Drawn, &m.Count}
	}, `SELECT mode, a.seat, b.seat, a.won, b.won, result = 'draw', count(*)
		FROM (`+shared+`) CROSS JOIN seats a USING (match) CROSS JOIN seats b USING (match) CROSS JOIN matches ON id = match
		WHERE a.account = ?1 AND b.account = ?2 AND NOT void AND result IN ('win', 'draw') GROUP BY 1, 2, 3, 4, 5, 6`, id, other)
}
