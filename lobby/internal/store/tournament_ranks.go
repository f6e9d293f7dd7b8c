package store

import "tsuefa/lobby/internal/tournament"

// A list cannot afford to work out standings. So a tournament that is over has its ranks stored,
// as if nobody were banned. Its winners are the first in them who are not banned.

const (
	// winnerNumbers selects the numbers of the winners of the tournament "code".
	winnerNumbers = `SELECT number FROM unbanned_ranks WHERE tournament = code
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = code ORDER BY rank LIMIT 1)`

	// entrantNames is the list of names of the entrant "ranked", in JSON.
	entrantNames = `(SELECT json_group_array(coalesce(accounts.name, entrants.name) ORDER BY slot)
		FROM entrants LEFT JOIN accounts ON id = account WHERE tournament = code AND number = ranked.number)`

	// winnersNames is such a list for each of the winners.
	winnersNames = `(SELECT json_group_array(json(` + entrantNames + `) ORDER BY number) FROM (` + winnerNumbers + `) ranked)`

	// wonByAccount selects those of the account ?1.
	wonByAccount = `SELECT tournament FROM entrants CROSS JOIN unbanned_ranks own USING (tournament, number) WHERE account = ?1
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = own.tournament ORDER BY rank LIMIT 1)`
)

// Place is an entrant's in a tournament that is over.
type Place struct {
	Rank  int
	Names []string
}

// Podium lists the first three places among those who have scored. Of many who share one, it lists a few.
func (s *Store) Podium(code string) []Place {
	return list(s, func(p *Place) []any { return []any{&p.Rank, asJSON(&p.Names)} }, `SELECT place, `+entrantNames+`
		FROM (SELECT tournament AS code, number, rank() OVER (ORDER BY rank) AS place FROM unbanned_ranks WHERE tournament = ?) ranked
		WHERE place <= 3 ORDER BY place, number LIMIT 6`, code)
}

// SaveRanks rewrites those of a tournament that is over.
func (s *Store) SaveRanks(t *tournament.Tournament) {
	ranks := t.RanksWithoutBans()
	s.exec(`DELETE FROM ranks WHERE tournament = ?`, t.Code)
	s.exec(`INSERT INTO ranks (tournament, number, rank) SELECT ?, CAST(key AS INTEGER), value FROM json_each(?)`, t.Code, asJSON(&ranks))
}

// TakeTournamentToRank returns one that an earlier format has left with only its first entrant ranked, or "".
func (s *Store) TakeTournamentToRank() string {
	code := one[string](s, `SELECT code FROM tournaments_to_rank LIMIT 1`)
	if code != "" {
		s.exec(`DELETE FROM tournaments_to_rank WHERE code = ?`, code)
	}
	return code
}
