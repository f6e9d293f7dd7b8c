package store

import "tsuefa/lobby/internal/tournament"

// Working out standings is too slow for a list of tournaments. So a tournament that is over has its ranks
// stored, as if nobody were banned. Its winners are the best-ranked entrants who are not banned.

const (
	// winnerNumbers selects the numbers of the winners of the tournament "code".
	winnerNumbers = `SELECT number FROM unbanned_ranks WHERE tournament = code
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = code ORDER BY rank LIMIT 1)`

	// entrantNames is the list of names of the entrant "ranked", in JSON.
	entrantNames = `(SELECT json_group_array(coalesce(accounts.name, entrants.name) ORDER BY slot)
		FROM entrants LEFT JOIN accounts ON id = account WHERE tournament = code AND number = ranked.number)`

	// winnersNames is such a list for each of the winners.
	winnersNames = `(SELECT json_group_array(json(` + entrantNames + `) ORDER BY number) FROM (` + winnerNumbers + `) ranked)`

	// wonByAccount selects the tournaments that the account ?1 has won.
	wonByAccount = `SELECT tournament FROM entrants CROSS JOIN unbanned_ranks own USING (tournament, number) WHERE account = ?1
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = own.tournament ORDER BY rank LIMIT 1)`
)

// Place is an entrant's rank in a tournament that is over.
type Place struct {
	Rank  int
	Names []string
}

// Podium lists the entrants in the first three places, among those who have scored. It lists at most six, however many
// share a place.
func (s *Store) Podium(code string) []Place {
	return list(s, func(p *Place) []any { return []any{&p.Rank, asJSON(&p.Names)} }, `SELECT place, `+entrantNames+`
		FROM (SELECT tournament AS code, number, rank() OVER (ORDER BY rank) AS place FROM unbanned_ranks WHERE tournament = ?) ranked
		WHERE place <= 3 ORDER BY place, number LIMIT 6`, code)
}

// SaveRanks replaces the ranks of a tournament that is over.
func (s *Store) SaveRanks(t *tournament.Tournament) {
	ranks := t.RanksWithoutBans()
	s.exec(`DELETE FROM ranks WHERE tournament = ?`, t.Code)
	s.exec(`INSERT INTO ranks (tournament, number, rank) SELECT ?, CAST(key AS INTEGER), value FROM json_each(?)`, t.Code, asJSON(&ranks))
}

// TakeTournamentToRank returns the code of a tournament that needs SaveRanks, or "". It returns each code once. Before
// format 4, only a tournament's winner was stored.
func (s *Store) TakeTournamentToRank() string {
	code := one[string](s, `SELECT code FROM tournaments_to_rank LIMIT 1`)
	if code != "" {
		s.exec(`DELETE FROM tournaments_to_rank WHERE code = ?`, code)
	}
	return code
}
