package store

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// TournamentSummary is a tournament in a list.
type TournamentSummary struct {
	tournament.Header
	Entrants, Round int
	Winners         [][]string
	Entered         bool // by whoever asks
}

// summaries loads the tournaments whose codes a query selects, in its order. The first two arguments are the account
// and the token hash of whoever asks, as for entriesOf.
func (s *Store) summaries(codes string, args ...any) []TournamentSummary {
	return list(s, func(t *TournamentSummary) []any {
		return append(headerFields(&t.Header), &t.Entrants, &t.Round, asJSON(&t.Winners), &t.Entered)
	}, `SELECT `+headerColumns+`,
			(SELECT count(*) FROM entrants WHERE tournament = code AND slot = 0 AND status != 'removed' AND `+entrantNotBanned+`),
			coalesce((SELECT round FROM tournament_games WHERE tournament = code ORDER BY number DESC LIMIT 1), 0),
			`+winnersNames+`,
			EXISTS (`+entriesOf+` AND tournament = code)
		FROM (`+codes+`) CROSS JOIN tournaments USING (code)`, args...)
}

// The four parts of the list that Tournaments returns. A part that can be long is read in the order of a
// covering index. So SQLite never sorts many rows, and it skips to a later page in the index alone.
const (
	ownOpen = `SELECT code FROM (
		SELECT starts = 0, starts, created, code FROM tournaments INDEXED BY open_own_tournaments WHERE organiser = ?1 AND state IN ('waiting', 'running')
		UNION SELECT starts = 0, starts, created, code` + enteredTournaments + `WHERE state IN ('waiting', 'running')
		ORDER BY 1, 2, 3, 4 LIMIT ?3 + ?4)`

	othersOpen = `SELECT code FROM tournaments INDEXED BY open_listed_tournaments
		WHERE listed AND state IN ('waiting', 'running') AND organiser IS NOT ?1 AND code NOT IN (` + entriesOf + `)`

	recentlyEnded = `SELECT code FROM (
		SELECT ends, created, code FROM tournaments INDEXED BY finished_listed_tournaments WHERE listed AND state = 'over'
		UNION SELECT ends, created, code FROM tournaments WHERE organiser = ?1 AND state = 'over'
		UNION SELECT ends, created, code` + enteredTournaments + `WHERE state = 'over' OR state = 'cancelled' AND organiser IS NOT ?1
		ORDER BY 1 DESC, 2, 3 LIMIT ?3 + ?4)`

	ownCancelled = `SELECT code FROM tournaments INDEXED BY tournaments_by_organiser WHERE organiser = ?1 AND state = 'cancelled'`
)

// Tournaments lists a page of the listed tournaments and a player's own. First come the player's open ones and then the
// other open ones, each by their start. Then come the latest to end, and last the cancelled ones that the player
// organised.
func (s *Store) Tournaments(id person.ID, tokenHash string, limit, skip int) []TournamentSummary {
	return s.summaries(ownOpen+` UNION ALL `+othersOpen+` UNION ALL `+recentlyEnded+` UNION ALL `+ownCancelled+` LIMIT ?3 OFFSET ?4`,
		id, tokenHash, limit, skip)
}

// TournamentsWon lists the tournaments that an account has won, the latest first.
func (s *Store) TournamentsWon(id person.ID, limit int) []TournamentSummary {
	return s.summaries(`SELECT code FROM tournaments WHERE code IN (`+wonByAccount+`) ORDER BY ends DESC LIMIT ?3`, id, "", limit)
}

// SummaryOf returns a list with the summary of one tournament. The list is empty if no tournament has the code.
func (s *Store) SummaryOf(code string) []TournamentSummary {
	return s.summaries(`SELECT ?3 AS code`, 0, "", code)
}

// FeaturedTournament returns the code of the listed tournament that starts first and can still be entered, or "". It
// leaves out those that have no start.
func (s *Store) FeaturedTournament() string {
	return one[string](s, `SELECT code FROM tournaments INDEXED BY featured_tournaments
		WHERE listed AND starts != 0 AND (state = 'waiting' OR state = 'running' AND format = 'arena') ORDER BY starts, code LIMIT 1`)
}
