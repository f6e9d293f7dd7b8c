package store

import (
	"errors"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/refuse"
)

// Ending is how a match ended.
type Ending struct {
	Result    engine.Result
	Standing  engine.Seats // the sides that won or drew
	Absent    engine.Seats // whose players did not see it, and get it in their inbox
	Overslept engine.Seats // missed the daily deadline that aborted it
	Course    ladder.Course
	At        time.Time
}

// Outcomes are what a match did to each seat's rating. They are zero unless it counted.
type Outcomes [engine.MaxSeats]ladder.Outcome

// finish stores a result and what that does to the ratings.
func finish(q *queries, m *Match, end Ending) (_ Outcomes, err error) {
	// Only a running match has a row to update, so a result cannot count twice.
	_, err = one[int64](q, `UPDATE matches SET result = ?, course = ?, ended = ?, waiting = ? WHERE id = ? AND result = '' RETURNING id`,
		end.Result.String(), end.Course, millis{&end.At}, end.Overslept, m.ID)
	if err == nil {
		err = q.execAll(statement(`UPDATE seats SET token = '', running = 0 WHERE match = ?`, m.ID),
			statement(`DELETE FROM handbacks WHERE match = ?`, m.ID))
	}
	for _, seat := range m.Seats {
		if err == nil && m.Clock.Daily() {
			err = dropItem(q, seat.Player, m.Code, ItemStarted)
		}
		if err == nil && end.Absent.Has(seat.Seat) {
			err = addItem(q, seat.Player, Item{Kind: ItemResult, Code: m.Code, At: end.At})
		}
	}
	if err != nil || !end.Result.Reveals() {
		return Outcomes{}, err
	}
	return countResult(q, m, end)
}

// AbortDamaged ends a match without parsing anything of it. What it returns has
// only the match's end, its tournament and its accounts.
func (s *Store) AbortDamaged(code string, now time.Time) (*Match, error) {
	m := &Match{Code: code, Result: engine.Aborted, Ended: now}
	return m, s.write(func(q *queries) error {
		err := q.get(`SELECT id, tournament FROM matches WHERE code = ? AND result = ''`, code).into(&m.ID, &m.Tournament)
		if err != nil {
			return orRefusal(err, refuse.Finished)
		}
		m.Seats, err = list(q, func(s *Seat) []any { return []any{&s.Player} }, `SELECT account FROM seats WHERE match = ? AND account NOT NULL`, m.ID)
		for _, seat := range m.Seats {
			err = errors.Join(err, dropItem(q, seat.Player, code, ItemStarted), addItem(q, seat.Player, Item{Kind: ItemResult, Code: code, At: now}))
		}
		if err == nil {
			_, err = finish(q, m, Ending{Result: engine.Aborted, At: now})
		}
		return err
	})
}

// countResult counts a won or drawn match. It reads the ratings in the transaction
// that changes them, as a player who is out may have finished another match since.
func countResult(q *queries, m *Match, end Ending) (outcomes Outcomes, err error) {
	var before [engine.MaxSeats]Standing
	var records [engine.MaxSeats]ladder.Record
	for _, seat := range m.Seats {
		all, err := standings(q, seat.Player)
		if err != nil {
			return outcomes, err
		}
		before[seat.Seat], records[seat.Seat] = all[m.Mode], all[m.Mode].Record
	}
	rated := m.Rated && end.Course != ladder.Unplayed
	if rated {
		outcomes = ladder.Rate(m.Mode, end.Standing, end.Course, records)
	}
	for _, seat := range m.Seats {
		standing := before[seat.Seat]
		if rated {
			standing.Record = outcomes[seat.Seat].Record
			err = saveChange(q, m, seat, outcomes[seat.Seat], end.Course)
		}
		if err = errors.Join(err, count(q, m, seat, end, standing)); err != nil {
			return outcomes, err
		}
	}
	return outcomes, nil
}

// Selecting from accounts, in these two, passes over guests, computer players and the deleted.

func count(q *queries, m *Match, seat Seat, end Ending, s Standing) error {
	switch {
	case !end.Standing.Has(seat.Seat):
		s.Losses++
	case end.Result == engine.Won:
		s.Wins++
	default:
		s.Draws++
	}
	won := end.Result == engine.Won && end.Standing.Has(seat.Seat)
	err := q.exec(`UPDATE seats SET won = ? WHERE match = ? AND seat = ?`, won, m.ID, seat.Seat.String())
	if err != nil || m.Practice {
		return err
	}
	return q.exec(`INSERT OR REPLACE INTO standings (account, mode, mu, sigma, rated, credit, wins, draws, losses)
		SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?`,
		m.Mode.String(), s.Mu, s.Sigma, s.Rated, s.Credit, s.Wins, s.Draws, s.Losses, seat.Player)
}

func saveChange(q *queries, m *Match, seat Seat, o ladder.Outcome, course ladder.Course) error {
	all := []sqlStatement{
		statement(`UPDATE seats SET change = ?, capped = ? WHERE match = ? AND seat = ?`, o.Change, o.Capped, m.ID, seat.Seat.String()),
		statement(`INSERT INTO trends (account, mode, points) SELECT id, ?, ? FROM accounts WHERE id = ?`, m.Mode.String(), o.Points(), seat.Player),
	}
	for other := range (m.Mode.Seats() &^ m.Mode.Side(seat.Seat)).All() {
		if id := m.Seats[other].Player; course == ladder.Fought && id.Stored() {
			all = append(all, statement(`INSERT OR IGNORE INTO opponents (account, mode, other, match) SELECT id, ?, ?, ? FROM accounts WHERE id = ?`,
				m.Mode.String(), id, m.ID, seat.Player))
		}
	}
	return q.execAll(all...)
}
