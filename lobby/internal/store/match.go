package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"tsuefa/engine"
)

// Match is what is stored of a match besides its actions.
type Match struct {
	ID               int64
	Code, Invitation string
	Mode             engine.Mode
	Clock, Language  string
	Listed, Rated    bool
	Brisk            bool
	Played           int
	Started, Ended   time.Time
	Result           engine.Result
	Seats            []Seat
}

// Seat is who played one seat of a match.
type Seat struct {
	Seat                engine.Seat
	Account             int64 // 0 for none
	Name                string
	Token               string // a hash
	Computer            string // a level
	Guest, Bot          bool
	Host, StandIn, Gone bool
	Score, Points       int
	Provisional         bool
	Won                 bool
	Change              int
}

// Ending is how a match ended.
type Ending struct {
	Result   engine.Result
	Standing engine.Seats // the sides that won or drew
	At       time.Time
}

// CodeUsed reports whether a stored match has the code.
func (s *Store) CodeUsed(code string) (bool, error) {
	var used bool
	err := s.readers.get(`SELECT EXISTS (SELECT 1 FROM matches WHERE code = ?)`, code).into(&used)
	return used, err
}

// CreateMatch stores a match that starts, and fills in its ID.
func (s *Store) CreateMatch(m *Match) error {
	guestsOnly := !slices.ContainsFunc(m.Seats, func(seat Seat) bool { return seat.Account != 0 })
	return s.write(func(q *queries) error {
		err := q.get(`INSERT INTO matches (code, invitation, mode, layout, clock, language, listed, rated, brisk, played, guests_only, started)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			m.Code, m.Invitation, m.Mode.String(), engine.Layout, m.Clock, m.Language, m.Listed, m.Rated, m.Brisk, m.Played,
			guestsOnly, millis{&m.Started}).into(&m.ID)
		for _, seat := range m.Seats {
			if err == nil {
				err = saveSeat(q, m.ID, seat)
			}
		}
		return err
	})
}

// SaveSeat stores a change of who plays a seat in a running match.
func (s *Store) SaveSeat(match int64, seat Seat) error {
	return s.write(func(q *queries) error { return saveSeat(q, match, seat) })
}

func saveSeat(q *queries, match int64, s Seat) error {
	return q.exec(`INSERT OR REPLACE INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional)
		VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		match, s.Seat.String(), s.Account, s.Name, s.Token, s.Computer, s.Guest, s.Bot, s.Host, s.StandIn, s.Gone, s.Score, s.Points, s.Provisional)
}

// Finish stores a match's last action, its result and what that does to the
// ratings, all or nothing. A match that is called off has no last action.
func (s *Store) Finish(m *Match, last *Action, end Ending) (tallies [engine.MaxSeats]Tally, err error) {
	err = s.write(func(q *queries) error {
		// Only a running match has a row to update, so a result cannot count twice.
		var id int64
		err := q.get(`UPDATE matches SET result = ?, ended = ? WHERE id = ? AND result = '' RETURNING id`,
			end.Result.String(), millis{&end.At}, m.ID).into(&id)
		if err == nil && last != nil {
			err = addAction(q, m.ID, *last)
		}
		if err == nil {
			err = q.exec(`UPDATE seats SET token = '' WHERE match = ?`, m.ID)
		}
		if err == nil && end.Result.Reveals() {
			tallies, err = tally(q, m, end)
		}
		return err
	})
	return tallies, err
}

// Running lists the codes of the matches that have not ended.
func (s *Store) Running() ([]string, error) {
	return list(s.readers, only[string], `SELECT code FROM matches WHERE result = '' ORDER BY id`)
}

// Match loads a match by its code.
func (s *Store) Match(code string) (*Match, error) {
	m := &Match{Code: code}
	var layout int
	err := s.readers.get(`SELECT id, invitation, mode, layout, clock, language, listed, rated, brisk, played, started, ended, result
		FROM matches WHERE code = ?`, code).
		into(&m.ID, &m.Invitation, parsed(&m.Mode, engine.ParseMode), &layout, &m.Clock, &m.Language, &m.Listed, &m.Rated,
			&m.Brisk, &m.Played, millis{&m.Started}, millis{&m.Ended}, parsed(&m.Result, parseResult))
	if err != nil {
		return nil, err
	}
	if layout != engine.Layout {
		return nil, fmt.Errorf("unknown board layout %d", layout)
	}
	m.Seats, err = list(s.readers, func(s *Seat) []any {
		return []any{parsed(&s.Seat, engine.ParseSeat), &s.Account, &s.Name, &s.Token, &s.Computer, &s.Guest, &s.Bot,
			&s.Host, &s.StandIn, &s.Gone, &s.Score, &s.Points, &s.Provisional, &s.Won, &s.Change}
	}, `SELECT seat, coalesce(account, 0), coalesce(accounts.name, seats.name), token, computer, guest, bot,
			host, stand_in, gone, score, points, provisional, won, coalesce(change, 0)
		FROM seats LEFT JOIN accounts ON id = account WHERE match = ?`, m.ID)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(m.Seats, func(a, b Seat) int { return int(a.Seat) - int(b.Seat) })
	if n := m.Mode.Seats().Len(); len(m.Seats) != n || int(m.Seats[n-1].Seat) != n-1 {
		return nil, errors.New("its seats are not those of its mode")
	}
	return m, nil
}

func parseResult(word string) (engine.Result, error) {
	for result := engine.NoResult; result <= engine.Aborted; result++ {
		if result.String() == word {
			return result, nil
		}
	}
	return engine.NoResult, fmt.Errorf("unknown result %q", word)
}

// Ref names a stored match.
type Ref struct {
	ID   int64
	Code string
}

// History lists an account's won and drawn matches, newest first, from below a match's ID.
func (s *Store) History(account, below int64, limit int) ([]Ref, error) {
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
