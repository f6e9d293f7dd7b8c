package store

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
)

// Standings loads an account's standings. Anybody else gets those of a new account.
func (s *Store) Standings(id person.ID) account.Standings {
	type row struct {
		mode engine.Mode
		account.Standing
	}
	all := account.NewStandings()
	for _, r := range list(s, func(r *row) []any {
		return []any{parsed(&r.mode, engine.ParseMode), &r.Mu, &r.Sigma, &r.Rated, &r.Credit, &r.Wins, &r.Draws, &r.Losses}
	}, `SELECT mode, mu, sigma, rated, credit, wins, draws, losses FROM standings WHERE account = ?`, id) {
		all[r.mode] = r.Standing
	}
	return all
}

// saveStanding and addTrend select from accounts, so that they write nothing for a guest, a computer player or a
// deleted account.
func (s *Store) saveStanding(id person.ID, mode engine.Mode, next account.Standing) {
	s.execUnmetered(`INSERT OR REPLACE INTO standings (account, mode, mu, sigma, rated, credit, wins, draws, losses)
		SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?`,
		mode.String(), next.Mu, next.Sigma, next.Rated, next.Credit, next.Wins, next.Draws, next.Losses, id)
}

func (s *Store) addTrend(id person.ID, mode engine.Mode, points int) {
	s.exec(`INSERT INTO trends (account, mode, points) SELECT id, ?, ? FROM accounts WHERE id = ?`, mode.String(), points, id)
}

// Trend lists an account's points after each of its latest rated matches, oldest first.
func (s *Store) Trend(id person.ID, mode engine.Mode, limit int) []int {
	points := list(s, oneColumn[int], `SELECT points FROM trends WHERE account = ? AND mode = ? ORDER BY id DESC LIMIT ?`, id, mode.String(), limit)
	slices.Reverse(points)
	return points
}

// ResetRating sets an account's rating in a mode back to that of a new account. Its results, and its opponents'
// ratings, stay.
func (s *Store) ResetRating(id person.ID, mode engine.Mode) {
	s.exec(`UPDATE seats SET change = NULL, capped = 0 WHERE account = ? AND change IS NOT NULL
		AND (SELECT mode FROM matches WHERE id = match) = ?`, id, mode.String())
	s.resetStanding(id, mode)
}

func (s *Store) resetStanding(id person.ID, mode engine.Mode) {
	fresh := rating.New()
	s.exec(`UPDATE standings SET mu = ?, sigma = ?, rated = 0, credit = 0 WHERE account = ? AND mode = ?`, fresh.Mu, fresh.Sigma, id, mode.String())
	s.exec(`DELETE FROM opponents WHERE account = ? AND mode = ?`, id, mode.String())
	s.exec(`DELETE FROM trends WHERE account = ? AND mode = ?`, id, mode.String())
}
