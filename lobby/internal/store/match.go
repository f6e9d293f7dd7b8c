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
	Tournament     string // its code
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
	Waiting  engine.Seats // daily: who owes an action; after the end, who had overslept
	Deadline uptime.Time  // daily: by when
	Due      uptime.Time  // when to load it; 0 for a live match that is in memory
}

// NewMatch is all that is stored when a match starts.
type NewMatch struct {
	*Match
	Private      [engine.MaxSeats]Private
	Actions      []Action     // setups that were sent early, and what follows from them
	Absent       engine.Seats // daily: whose players get it in their inbox
	Game         int          // its number in the tournament
	Aborts       *Match       // the running match that it replaces, if there is one
	TableVersion int          // of the daily table that it replaces, if there is one
}

// CreateMatch stores a match that starts, and fills in its ID and its players'
// names and ratings. It returns ErrNotFound if an account or the daily table has
// changed or gone.
func (s *Store) CreateMatch(m NewMatch) error {
	guestsOnly := !slices.ContainsFunc(m.Seats, func(seat Seat) bool { return seat.Player.Stored() })
	return s.write(func(q *queries) (err error) {
		if m.TableVersion != 0 {
			if _, err := one[string](q, `DELETE FROM daily_tables WHERE code = ? AND version = ? RETURNING code`, m.Code, m.TableVersion); err != nil {
				return err
			}
		}
		if m.Aborts != nil {
			if _, err := finish(q, m.Aborts, Ending{Result: engine.Aborted, At: m.Started}); err != nil {
				return err
			}
		}
		if m.Tournament != "" {
			if err := claimGame(q, m.Match, m.Game); err != nil {
				return err
			}
		}
		if err := forfeitBanned(q, m.Match); err != nil {
			return err
		}
		m.ID, err = one[int64](q, `INSERT INTO matches (code, invitation, mode, layout, clock, language, listed, rated, instant, played,
				guests_only, started, daily, follows, begun, waiting, deadline, due, tournament, practice)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			m.Code, m.Invitation, m.Mode.String(), engine.Layout, m.Clock.String(), m.Language, m.Listed, m.Rated, m.Instant, m.Played,
			guestsOnly, millis{&m.Started}, m.Clock.Daily(), m.Follows, m.Begun, m.Waiting, m.Deadline, m.Due, m.Tournament, m.Practice)
		for i := range m.Seats {
			if err == nil {
				err = insertSeat(q, m.Match, &m.Seats[i], m.Private[i])
			}
			if err == nil && m.Clock.Daily() && m.Absent.Has(m.Seats[i].Seat) {
				err = addItem(q, m.Seats[i].Player, Item{Kind: ItemStarted, Code: m.Code, At: m.Started})
			}
		}
		for _, a := range m.Actions {
			if err == nil {
				err = addAction(q, m.ID, a)
			}
		}
		return err
	})
}

// Update is one change to a running match. It is stored whole, or not at all.
type Update struct {
	Actions  []Action
	Seats    []Seat
	Clocks   *Action // the latest action, with its clocks brought up to date
	Schedule *Schedule
	Ending   *Ending
}

// UpdateMatch returns, if the match ends, what that does to each seat's points.
func (s *Store) UpdateMatch(m *Match, u Update) (Outcomes, error) {
	if len(u.Actions) == 1 && len(u.Seats) == 0 && u.Clocks == nil && u.Schedule == nil && u.Ending == nil { // nearly every move
		action := &u.Actions[0]
		return Outcomes{}, s.wait(job{single: true, run: func(q *queries) error { return addAction(q, m.ID, *action) }})
	}
	return s.updateMatch(m, u)
}

func (s *Store) updateMatch(m *Match, u Update) (outcomes Outcomes, err error) {
	err = s.write(func(q *queries) (err error) {
		if c := u.Clocks; c != nil {
			err = q.exec(saveClocks, c.Clocks.String(), c.At, m.ID, c.Seq)
		}
		for _, a := range u.Actions {
			if err == nil {
				err = addAction(q, m.ID, a)
			}
		}
		for _, seat := range u.Seats {
			if err == nil {
				err = updateSeat(q, m.ID, seat)
			}
		}
		if next := u.Schedule; err == nil && next != nil {
			err = q.exec(`UPDATE matches SET waiting = ?, deadline = ?, due = ? WHERE id = ?`, next.Waiting, next.Deadline, next.Due, m.ID)
		}
		if err == nil && u.Ending != nil {
			outcomes, err = finish(q, m, *u.Ending)
		}
		return err
	})
	return outcomes, err
}

// Match loads a match by its code.
func (s *Store) Match(code string) (*Match, error) {
	m := &Match{Code: code}
	var layout int
	// One query, so that the result and the seats are of one moment.
	seats, err := list(s.readers, func(seat *Seat) []any {
		return append(seat.columns(), &m.ID, &m.Invitation, parsed(&m.Mode, engine.ParseMode), &layout, parsed(&m.Clock, terms.ParseClock),
			&m.Language, &m.Listed, &m.Rated, &m.Instant, &m.Played, &m.Follows, millis{&m.Started}, millis{&m.Ended}, &m.Begun,
			parsed(&m.Result, parseResult), &m.Course, &m.Waiting, &m.Deadline, &m.Due, &m.Tournament, &m.Practice, &m.Void)
	}, `SELECT `+seatColumns+`, matches.id, invitation, mode, layout, clock,
			language, listed, rated, instant, played, follows, started, ended, begun, result, course, waiting, deadline, due, tournament, practice, void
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
	return m, loadGuests(s.readers, m)
}
