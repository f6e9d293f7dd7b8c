package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/uptime"
)

// Match is what is stored of a match besides its actions.
type Match struct {
	ID               int64
	Code, Invitation string
	terms.Terms
	Played         int    // earlier matches at its table
	Follows        string // the daily match that it is a rematch of
	Tournament     string // the code of the tournament that it belongs to
	FromSeek       bool   // it began as an open daily challenge
	Practice       bool   // it began as a copy of another's position, and counts for nothing
	Started, Ended time.Time
	Begun          uptime.Time
	Result         engine.Result
	Course         ladder.Course
	Void           bool // by an admin
	Schedule
	Seats []Seat
}

// Counts reports whether the match is rated, and has not turned out to be unplayed.
func (m *Match) Counts() bool { return m.Rated && m.Course != ladder.Unplayed }

// SeatOf returns the seat that a player plays or played, or NoSeat.
func (m *Match) SeatOf(id person.ID) engine.Seat {
	if i := slices.IndexFunc(m.Seats, func(s Seat) bool { return id != 0 && s.Player == id }); i >= 0 {
		return engine.Seat(i)
	}
	return engine.NoSeat
}

// Players lists the people in the seats, apart from deleted accounts.
func (m *Match) Players() (ids []person.ID) {
	for _, seat := range m.Seats {
		if seat.Player != 0 {
			ids = append(ids, seat.Player)
		}
	}
	return ids
}

// Schedule is what has to be known of a running match without loading it.
type Schedule struct {
	Waiting  engine.Seats // daily: who owes an action; after the end, who missed the deadline that aborted it
	Out      engine.Seats // daily: who is out while it goes on
	Deadline uptime.Time  // daily: by when
	Due      uptime.Time  // when to load it; 0 for a live match that is in memory
}

// CreateMatch stores a match that starts, and returns its ID.
func (s *Store) CreateMatch(m *Match, private [engine.MaxSeats]Private) int64 {
	guestsOnly := !slices.ContainsFunc(m.Seats, func(seat Seat) bool { return seat.Player.HasAccount() })
	id := one[int64](s, `INSERT INTO matches (code, invitation, mode, layout, clock, language, listed, rated, instant, played,
			guests_only, started, daily, follows, begun, tournament, practice, from_seek)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		m.Code, m.Invitation, m.Mode.String(), engine.Layout, m.Clock.String(), m.Language, m.Listed, m.Rated, m.Instant, m.Played,
		guestsOnly, millis{&m.Started}, m.Clock.Daily(), m.Follows, m.Begun, m.Tournament, m.Practice, m.FromSeek)
	for _, seat := range m.Seats {
		s.exec(`INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, running, offered)
			VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?, 1, ?)`,
			id, seat.Seat.String(), max(seat.Player, 0), seat.Name, seat.TokenHash, levelText(seat.Computer), seat.Guest, seat.Bot, seat.Host,
			seat.Score, seat.Points, seat.Provisional, formationText(private[seat.Seat].Offered))
	}
	return id
}

// SaveSchedule replaces a running match's schedule.
func (s *Store) SaveSchedule(match int64, next Schedule) {
	s.exec(`UPDATE matches SET waiting = ?, out = ?, deadline = ?, due = ? WHERE id = ?`, next.Waiting, next.Out, next.Deadline, next.Due, match)
}

// Match loads a match by its code.
func (s *Store) Match(code string) (*Match, error) {
	m := &Match{Code: code}
	var layout int
	// This is one query, so that no commit can come between reading the result and reading the seats.
	seats, err := tryList(s, func(seat *Seat) []any {
		return append(seat.columns(), &m.ID, &m.Invitation, parsed(&m.Mode, engine.ParseMode), &layout, parsed(&m.Clock, terms.ParseClock),
			&m.Language, &m.Listed, &m.Rated, &m.Instant, &m.Played, &m.Follows, millis{&m.Started}, millis{&m.Ended}, &m.Begun,
			parsed(&m.Result, parseResult), &m.Course, &m.Waiting, &m.Deadline, &m.Due, &m.Tournament, &m.Practice, &m.Void, &m.Out, &m.FromSeek)
	}, `SELECT `+seatColumns+`, matches.id, invitation, mode, layout, clock,
			language, listed, rated, instant, played, follows, started, ended, begun, result, course, waiting, deadline, due, tournament, practice, void, out, from_seek
		FROM matches CROSS JOIN seats ON match = matches.id LEFT JOIN accounts ON accounts.id = account WHERE code = ?`, code)
	switch {
	case err != nil:
		return nil, err
	case len(seats) == 0:
		return nil, ErrNotFound
	case layout != engine.Layout:
		return nil, fmt.Errorf("unknown board layout %d", layout)
	}
	slices.SortFunc(seats, func(a, b Seat) int { return int(a.Seat) - int(b.Seat) })
	if n := m.Mode.Seats().Len(); len(seats) != n || int(seats[n-1].Seat) != n-1 {
		return nil, errors.New("its seats are not those of its mode")
	}
	m.Seats = seats
	s.loadGuests(m)
	return m, nil
}

// BackdatePairsMatches moves the start of each running live pairs match back to a time, if it is later. That is needed
// after the wall clock was set back.
func (s *Store) BackdatePairsMatches(to time.Time) {
	const later = ` WHERE result = '' AND daily = 0 AND mode = 'pairs' AND started > ?1`
	if one[bool](s, `SELECT EXISTS (SELECT 1 FROM matches`+later+`)`, millis{&to}) { // an UPDATE would cost a commit even if it changed nothing
		s.exec(`UPDATE matches SET started = ?1`+later, millis{&to})
	}
}

// MatchToAbort reads only what it takes to abort a match: its ID, its tournament and its accounts. So it also works for
// a damaged match. It returns nil unless the match is running.
func (s *Store) MatchToAbort(code string) *Match {
	m := &Match{Code: code}
	if !s.get(`SELECT id, tournament FROM matches WHERE code = ? AND result = ''`, code).into(&m.ID, &m.Tournament) {
		return nil
	}
	m.Seats = list(s, func(seat *Seat) []any { return []any{&seat.Player} }, `SELECT account FROM seats WHERE match = ? AND account NOT NULL`, m.ID)
	return m
}
