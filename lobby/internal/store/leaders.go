package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/person"
)

// Leader is a row of a leaderboard.
type Leader struct {
	Name      string
	Bot       bool
	Opponents int // counted only as far as a rank needs
	Standing
}

// In these, ?1 is the mode, ?2 the time, ?3 ladder.RankOpponents and ?4 the limit. The 10
// is ladder.RankMatches, spelled out so that SQLite uses its partial index.
const (
	leaderColumns = `SELECT name, bot, mu, rated,
		(SELECT count(*) FROM (SELECT 1 FROM opponents o WHERE o.account = accounts.id AND o.mode = ?1 LIMIT ?3)) AS met `
	notBanned = ` AND accounts.id NOT IN ` + bannedAccounts
	ranked    = ` rated >= 10 AND met >= ?3 `
	bestFirst = ` ORDER BY mu DESC LIMIT ?4`
)

func (s *Store) listLeaders(from string, mode engine.Mode, limit int) ([]Leader, error) {
	return list(s.readers, func(l *Leader) []any { return []any{&l.Name, &l.Bot, &l.Mu, &l.Rated, &l.Opponents} },
		leaderColumns+from, mode.String(), time.Now().UnixMilli(), ladder.RankOpponents, limit)
}

// Leaders lists the best people who have a rank in a mode, and after them the
// best bots: up to limit of each. Nobody who is banned is among them.
func (s *Store) Leaders(mode engine.Mode, limit int) ([]Leader, error) {
	people, err := s.listLeaders(`FROM standings CROSS JOIN accounts ON id = account WHERE mode = ?1 AND NOT bot AND`+ranked+notBanned+bestFirst, mode, limit)
	if err != nil {
		return nil, err
	}
	bots, err := s.listLeaders(`FROM accounts CROSS JOIN standings ON id = account WHERE mode = ?1 AND bot AND`+ranked+notBanned+bestFirst, mode, limit)
	return append(people, bots...), err
}

// Contenders lists those who are nearest to a rank, people first.
func (s *Store) Contenders(mode engine.Mode, limit int) ([]Leader, error) {
	return s.listLeaders(`FROM standings CROSS JOIN accounts ON id = account WHERE mode = ?1 AND rated > 0 AND NOT (`+ranked+`)`+notBanned+
		`ORDER BY bot, met DESC, min(rated, 10) DESC, mu DESC LIMIT ?4`, mode, limit)
}

// IsBot reports whether an account has ever played through the bot protocol.
func (s *Store) IsBot(id person.ID) (bool, error) {
	return one[bool](s.readers, `SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ? AND bot)`, id)
}
