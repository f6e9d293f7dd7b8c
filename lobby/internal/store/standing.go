package store

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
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

// Standings are an account's, by mode.
type Standings [4]Standing

// Leader is a row of a leaderboard.
type Leader struct {
	Name string
	Bot  bool
	Standing
}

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
		return []any{parsed(&s.mode, engine.ParseMode), &s.Mu, &s.Sigma, &s.Rated, &s.Wins, &s.Draws, &s.Losses}
	}, `SELECT mode, mu, sigma, rated, wins, draws, losses FROM standings WHERE account = ?`, account)
	all := newStandings()
	for _, row := range rows {
		all[row.mode] = row.Standing
	}
	return all, err
}

// isBot is true of an account that played its latest match through the bot protocol.
const isBot = `coalesce((SELECT bot FROM seats WHERE account = accounts.id ORDER BY match DESC LIMIT 1), 0)`

// IsBot reports whether an account is marked as a bot's.
func (s *Store) IsBot(id person.ID) (bool, error) {
	return one[bool](s.readers, `SELECT `+isBot+` FROM accounts WHERE id = ?`, id)
}

// Leaders lists the best ratings of a mode that are not provisional.
func (s *Store) Leaders(mode engine.Mode, limit int) ([]Leader, error) {
	// The 10 is rating.ProvisionalMatches, spelled out so that SQLite uses its partial index.
	return list(s.readers, func(l *Leader) []any { return []any{&l.Name, &l.Mu, &l.Rated, &l.Bot} },
		`SELECT name, mu, rated, `+isBot+` FROM standings JOIN accounts ON id = account
		 WHERE mode = ? AND rated >= 10 ORDER BY mu DESC LIMIT ?`, mode.String(), limit)
}

// Trend lists an account's points after each of its latest rated matches, oldest first.
func (s *Store) Trend(account person.ID, mode engine.Mode, limit int) ([]int, error) {
	points, err := list(s.readers, only[int],
		`SELECT points FROM trends WHERE account = ? AND mode = ? ORDER BY id DESC LIMIT ?`, account, mode.String(), limit)
	slices.Reverse(points)
	return points, err
}
