package store

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/rating"
)

// Standing is how an account has done in one mode.
type Standing struct {
	rating.Rating
	Rated               int // matches
	Wins, Draws, Losses int // rated or not
}

// Provisional reports whether the rating rests on too few matches to count.
func (s Standing) Provisional() bool { return s.Rated < rating.ProvisionalMatches }

// Leader is a row of a leaderboard.
type Leader struct {
	Name string
	Standing
}

func newStandings() (all [4]Standing) {
	for mode := range all {
		all[mode].Rating = rating.New()
	}
	return all
}

func standings(q *queries, account int64) ([4]Standing, error) {
	type stored struct {
		mode engine.Mode
		Standing
	}
	rows, err := list(q, func(s *stored) []any {
		return []any{parsed(&s.mode, engine.ParseMode), &s.Mu, &s.Sigma, &s.Rated, &s.Wins, &s.Draws, &s.Losses}
	}, `SELECT mode, mu, sigma, rated, wins, draws, losses FROM standings WHERE account = ?`, account)
	all := newStandings()
	for _, row := range rows {
		all[row.mode] = row.Standing
	}
	return all, err
}

// Leaders lists the best ratings of a mode that are not provisional.
func (s *Store) Leaders(mode engine.Mode, limit int) ([]Leader, error) {
	// The 10 is rating.ProvisionalMatches, spelled out so that SQLite uses its partial index.
	return list(s.readers, func(l *Leader) []any { return []any{&l.Name, &l.Mu, &l.Rated} },
		`SELECT name, mu, rated FROM standings JOIN accounts ON id = account
		 WHERE mode = ? AND rated >= 10 ORDER BY mu DESC LIMIT ?`, mode.String(), limit)
}

// Trend lists an account's points after each of its latest rated matches, oldest first.
func (s *Store) Trend(account int64, mode engine.Mode, limit int) ([]int, error) {
	points, err := list(s.readers, only[int],
		`SELECT points FROM trends WHERE account = ? AND mode = ? ORDER BY id DESC LIMIT ?`, account, mode.String(), limit)
	slices.Reverse(points)
	return points, err
}

// Tally is what a finished match did to one seat's account.
type Tally struct {
	Standing Standing
	Change   int // of its points
}

// tally counts a won or drawn match. It reads the ratings in the transaction
// that changes them, as a player who is out may have finished another match since.
func tally(q *queries, m *Match, end Ending) (tallies [engine.MaxSeats]Tally, err error) {
	for _, seat := range m.Seats {
		all, err := standings(q, seat.Account)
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
func rate(mode engine.Mode, end Ending, tallies *[engine.MaxSeats]Tally) {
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

func count(q *queries, m *Match, seat Seat, end Ending, t *Tally) error {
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
	if err != nil {
		return err
	}
	// Selecting from accounts passes over guests, computer players and the deleted.
	err = q.exec(`INSERT OR REPLACE INTO standings SELECT id, ?, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?`,
		m.Mode.String(), s.Mu, s.Sigma, s.Rated, s.Wins, s.Draws, s.Losses, seat.Account)
	if err != nil || !m.Rated {
		return err
	}
	return q.exec(`INSERT INTO trends (account, mode, points) SELECT id, ?, ? FROM accounts WHERE id = ?`, m.Mode.String(), s.Points(), seat.Account)
}
