package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// These find the tournaments that have to be in memory, or that concern a player, however many others there are.

// TournamentsUnderWay lists those that run, or wait for a result.
func (s *Store) TournamentsUnderWay() []string {
	return list(s, only[string], `SELECT code FROM tournaments WHERE state = 'running' UNION SELECT tournament FROM tournament_games WHERE outcome = ''`)
}

const waitingTournaments = ` FROM tournaments INDEXED BY waiting_tournaments WHERE state = 'waiting' AND `

// TournamentsDue lists the waiting ones whose start has come, and those without a start that have waited for the longest time.
func (s *Store) TournamentsDue(now time.Time, longestWait time.Duration) []string {
	return list(s, only[string], `SELECT code`+waitingTournaments+`starts BETWEEN 1 AND ?1
		UNION ALL SELECT code`+waitingTournaments+`starts = 0 AND created <= ?1 - ?2`, millis{&now}, longestWait.Milliseconds())
}

// NextTournamentDue returns when TournamentsDue next finds another, or the zero time.
func (s *Store) NextTournamentDue(after time.Time, longestWait time.Duration) (due time.Time) {
	s.get(`SELECT coalesce(min(due), 0) FROM (SELECT min(starts) AS due`+waitingTournaments+`starts > ?1
		UNION ALL SELECT min(created) + ?2`+waitingTournaments+`starts = 0 AND created > ?1 - ?2)`, millis{&after}, longestWait.Milliseconds()).into(millis{&due})
	return due
}

// TournamentHasEnded reports whether one with the code is over or cancelled.
func (s *Store) TournamentHasEnded(code string) bool {
	return one[bool](s, `SELECT state IN ('over', 'cancelled') FROM tournaments WHERE code = ?`, code)
}

// FeaturedTournament returns the code of the listed one that starts first, of those that have a start and can be entered.
func (s *Store) FeaturedTournament() string {
	return one[string](s, `SELECT code FROM tournaments INDEXED BY featured_tournaments
		WHERE listed AND starts != 0 AND (state = 'waiting' OR state = 'running' AND format = 'arena') ORDER BY starts, code LIMIT 1`)
}

// SummaryOf returns that of one tournament, or none.
func (s *Store) SummaryOf(code string) []TournamentSummary {
	return s.summaries(`SELECT ?2 AS code`, 0, code, 1, 0) // for nobody, so the code can take the place of a token
}

// RunningLiveEntries lists the first to start of the running tournaments with a live clock that an account or a guest has entered.
func (s *Store) RunningLiveEntries(id person.ID, tokenHash string) []string {
	return list(s, only[string], `SELECT code`+enteredTournaments+`WHERE state = 'running' AND clock NOT LIKE '%d' ORDER BY starts, code LIMIT 1`, id, tokenHash)
}

// OpenTournamentsBy lists those that an account has organised, and that have not ended.
func (s *Store) OpenTournamentsBy(organiser person.ID) []string {
	return list(s, only[string], `SELECT code FROM tournaments INDEXED BY tournaments_by_organiser
		WHERE organiser = ? AND state IN ('waiting', 'running') ORDER BY code`, organiser)
}

// LatestGuestEntrant returns the token's hash of the guest with a name who has entered a tournament last, or "".
// It passes over the tournaments that ended before a time.
func (s *Store) LatestGuestEntrant(name string, endedBefore time.Time) string {
	return one[string](s, `SELECT token FROM entrants CROSS JOIN tournaments ON code = tournament
		WHERE token != '' AND name = ? AND (state IN ('waiting', 'running') OR ends >= ?) ORDER BY since DESC LIMIT 1`, name, millis{&endedBefore})
}

// TournamentsNaming lists all that an account or a guest has organised or entered, in the order of their codes.
func (s *Store) TournamentsNaming(id person.ID, tokenHash string) []string {
	return list(s, only[string], `SELECT code FROM tournaments WHERE organiser = ?1
		UNION SELECT tournament FROM entrants WHERE account = ?1 OR token = ?2 AND token != '' ORDER BY 1`, id, tokenHash)
}

// CountLeaguesWithoutMatch counts the open tournaments with a daily clock that will pair an account, and where it is in no match now.
func (s *Store) CountLeaguesWithoutMatch(id person.ID) int {
	return one[int](s, `SELECT count(*) FROM entrants CROSS JOIN tournaments ON code = tournament
		WHERE account = ?1 AND status = 'active' AND state IN ('waiting', 'running') AND clock LIKE '%d' AND code NOT IN (
			SELECT tournament FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running AND `+seatStillIn+`)`, id)
}
