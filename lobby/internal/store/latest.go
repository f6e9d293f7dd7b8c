package store

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
)

// Finished is a match that was won or drawn.
type Finished struct {
	Code   string
	People int       // seats that were not the computer's
	Player person.ID // one of its accounts; 0 if all have been deleted
}

// LatestFinished lists the won and drawn matches that an account played in, by their end, newest first.
func (s *Store) LatestFinished(limit int) []Finished {
	return list(s, func(f *Finished) []any { return []any{&f.Code, &f.People, &f.Player} },
		`SELECT code, sum(computer = ''), coalesce(max(account), 0) FROM
			(SELECT id, code, finished, ended FROM matches WHERE result IN ('win', 'draw') AND NOT guests_only AND NOT void ORDER BY finished DESC, ended DESC, id DESC LIMIT ?)
		 CROSS JOIN seats ON match = id GROUP BY id ORDER BY finished DESC, ended DESC, id DESC`, limit)
}

// Meetings counts the matches of two accounts that were seated alike, and ended alike.
type Meetings struct {
	Mode            engine.Mode
	Seat, OtherSeat engine.Seat
	Won, OtherWon   bool
	Drawn           bool
	Count           int
}

// Meetings lists how the won and drawn matches with both accounts in them went. Nobody meets themselves.
func (s *Store) Meetings(id, other person.ID) []Meetings {
	if id == other {
		return nil
	}
	// This merges two ranges of an index, and reads no other match. SQLite would drop the order without the limit.
	const shared = `SELECT match FROM seats WHERE account = ?1 INTERSECT SELECT match FROM seats WHERE account = ?2 ORDER BY match DESC LIMIT -1`
	return list(s, func(m *Meetings) []any {
		return []any{parsed(&m.Mode, engine.ParseMode), parsed(&m.Seat, engine.ParseSeat), parsed(&m.OtherSeat, engine.ParseSeat),
			&m.Won, &m.OtherWon, &m.Drawn, &m.Count}
	}, `SELECT mode, a.seat, b.seat, a.won, b.won, result = 'draw', count(*)
		FROM (`+shared+`) CROSS JOIN seats a USING (match) CROSS JOIN seats b USING (match) CROSS JOIN matches ON id = match
		WHERE a.account = ?1 AND b.account = ?2 AND NOT void AND result IN ('win', 'draw') GROUP BY 1, 2, 3, 4, 5, 6`, id, other)
}
