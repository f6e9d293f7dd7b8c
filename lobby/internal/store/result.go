package store

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/rating"
)

// Ending is how a match ended.
type Ending struct {
	Result   engine.Result
	Standing engine.Seats // the sides that won or drew
	Absent   engine.Seats // whose players did not see it, and get it in their inbox
	At       time.Time
}

// finish stores a result and what that does to the ratings. It returns each seat's change of points.
func finish(q *queries, m *Match, end Ending) (changes [engine.MaxSeats]int, err error) {
	// Only a running match has a row to update, so a result cannot count twice.
	_, err = one[int64](q, `UPDATE matches SET result = ?, ended = ?, waiting = 0 WHERE id = ? AND result = '' RETURNING id`,
		end.Result.String(), millis{&end.At}, m.ID)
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
		return changes, err
	}
	tallies, err := countResult(q, m, end)
	for seat := range tallies {
		changes[seat] = tallies[seat].Change
	}
	return changes, err
}

// tally is what a finished match did to one seat's account.
type tally struct {
	Standing Standing
	Change   int // of its points
}

// countResult counts a won or drawn match. It reads the ratings in the transaction
// that changes them, as a player who is out may have finished another match since.
func countResult(q *queries, m *Match, end Ending) (tallies [engine.MaxSeats]tally, err error) {
	for _, seat := range m.Seats {
		all, err := standings(q, seat.Player)
		if err != nil {
			return tallies, err
		}
		tallies[seat.Seat].Standing = all[m.Mode]
	}
	if m.Rated {
		rate(m.Mode, end, &tallies)
	}
	for _, seat := range m.Seats {
		if err := count(q, m, seat, end, &tallies[seat.Seat]); err != nil {
			return tallies, err
		}
	}
	return tallies, nil
}

// rate ranks all losers equal, so that hiding earns nothing. In a draw, whoever
// is out has lost.
func rate(mode engine.Mode, end Ending, tallies *[engine.MaxSeats]tally) {
	var sides []rating.Side
	var seats []engine.Seats
	for seat := range mode.Seats().All() {
		if mode.Side(seat).First() != seat {
			continue
		}
		side := rating.Side{Rank: 1}
		if end.Standing.Has(seat) {
			side.Rank = 0
		}
		for member := range mode.Side(seat).All() {
			side.Players = append(side.Players, tallies[member].Standing.Rating)
		}
		sides, seats = append(sides, side), append(seats, mode.Side(seat))
	}
	for i, after := range rating.Update(sides) {
		for j, seat := range slices.Collect(seats[i].All()) {
			t := &tallies[seat]
			t.Change = after[j].Points() - t.Standing.Points()
			t.Standing.Rating = after[j]
			t.Standing.Rated++
		}
	}
}

func count(q *queries, m *Match, seat Seat, end Ending, t *tally) error {
	s := &t.Standing
	switch {
	case !end.Standing.Has(seat.Seat):
		s.Losses++
	case end.Result == engine.Won:
		s.Wins++
	default:
		s.Draws++
	}
	won := end.Result == engine.Won && end.Standing.Has(seat.Seat)
	err := q.exec(`UPDATE seats SET won = ?, change = iif(?, ?, NULL) WHERE match = ? AND seat = ?`, won, m.Rated, t.Change, m.ID, seat.Seat.String())
	if err != nil || m.Practice {
		return err
	}
	// Selecting from accounts passes over guests, computer players and the deleted.
	err = q.exec(`INSERT OR REPLACE INTO standings (account, mode, mu, sigma, rated, wins, draws, losses)
		SELECT id, ?, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?`,
		m.Mode.String(), s.Mu, s.Sigma, s.Rated, s.Wins, s.Draws, s.Losses, seat.Player)
	if err != nil || !m.Rated {
		return err
	}
	return q.exec(`INSERT INTO trends (account, mode, points) SELECT id, ?, ? FROM accounts WHERE id = ?`, m.Mode.String(), s.Points(), seat.Player)
}
