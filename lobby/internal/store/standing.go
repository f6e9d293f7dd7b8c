package store

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
)

// Standing is how an account has done in one mode.
type Standing struct {
	ladder.Record
	Wins, Draws, Losses int // rated or not
}

// Provisional reports whether the rating rests on too few matches to count.
func (s Standing) Provisional() bool { return s.Rated < rating.ProvisionalMatches }

// Standings are an account's, by mode.
type Standings [4]Standing

func newStandings() (all Standings) {
	for mode := range all {
		all[mode].Rating = rating.New()
	}
	return all
}

// Standings loads an account's.
func (s *Store) Standings(account person.ID) (Standings, error) { return standings(s.readers, account) }

// points returns an account's rating, and none for anybody else.
func points(q *queries, id person.ID, mode engine.Mode) (points int, provisional bool, err error) {
	if !id.Stored() {
		return 0, false, nil
	}
	all, err := standings(q, id)
	return all[mode].Points(), all[mode].Provisional(), err
}

func standings(q *queries, account person.ID) (Standings, error) {
	type stored struct {
		mode engine.Mode
		Standing
	}
	rows, err := list(q, func(s *stored) []any {
		return []any{parsed(&s.mode, engine.ParseMode), &s.Mu, &s.Sigma, &s.Rated, &s.Credit, &s.Wins, &s.Draws, &s.Losses}
	}, `SELECT mode, mu, sigma, rated, credit, wins, draws, losses FROM standings WHERE account = ?`, account)
	all := newStandings()
	for _, row := range rows {
		all[row.mode] = row.Standing
	}
	return all, err
}

// Trend lists an account's points after each of its latest rated matches, oldest first.
func (s *Store) Trend(account person.ID, mode engine.Mode, limit int) ([]int, error) {
	points, err := list(s.readers, only[int],
		`SELECT points FROM trends WHERE account = ? AND mode = ? ORDER BY id DESC LIMIT ?`, account, mode.String(), limit)
	slices.Reverse(points)
	return points, err
}
