package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/ladder"
)

// Leader is a row of a leaderboard.
type Leader struct {
	Name      string
	Bot       bool
	Opponents int // counted only as far as a rank needs
	account.Standing
}

// In these, ?1 is the mode, ?2 the time, ?3 ladder.RankOpponents and ?4 the limit. The 10
// is ladder.RankMatches, spelled out so that SQLite uses its partial index.
const (
	leaderColumns = `SELECT name, bot, mu, rated,
		(SELECT count(*) FROM (SELECT 1 FROM opponents o WHERE o.account = accounts.id AND o.mode = ?1 LIMIT ?3)) AS met `
	notBanned = ` AND accounts.id NOT IN (SELECT account FROM sanctions WHERE kind = 'ban' AND (until = 0 OR until > ?2))`
	hasRank   = ` rated >= 10 AND met >= ?3 `
	bestFirst = ` ORDER BY mu DESC LIMIT ?4`
)

func (s *Store) listLeaders(from string, mode engine.Mode, now time.Time, limit int) []Leader {
	return list(s, func(l *Leader) []any { return []any{&l.Name, &l.Bot, &l.Mu, &l.Rated, &l.Opponents} },
		leaderColumns+from, mode.String(), millis{&now}, ladder.RankOpponents, limit)
}

// Leaders lists the best people who have a rank in a mode, and after them the
// best bots: up to limit of each. Nobody who is banned is among them.
func (s *Store) Leaders(mode engine.Mode, now time.Time, limit int) []Leader {
	people := s.listLeaders(`FROM standings CROSS JOIN accounts ON id = account WHERE mode = ?1 AND NOT bot AND`+hasRank+notBanned+bestFirst, mode, now, limit)
	bots := s.listLeaders(`FROM accounts CROSS JOIN standings ON id = account WHERE mode = ?1 AND bot AND`+hasRank+notBanned+bestFirst, mode, now, limit)
	return append(people, bots...)
}

// Contenders lists the accounts that are nearest to getting a rank, people before bots.
func (s *Store) Contenders(mode engine.Mode, now time.Time, limit int) []Leader {
	return s.listLeaders(`FROM standings CROSS JOIN accounts ON id = account WHERE mode = ?1 AND rated > 0 AND NOT (`+hasRank+`)`+notBanned+
		`ORDER BY bot, met DESC, min(rated, 10) DESC, mu DESC LIMIT ?4`, mode, now, limit)
}
