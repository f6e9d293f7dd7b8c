package store

import "time"

// TournamentsUnderWay lists those that run, or wait for a result.
func (s *Store) TournamentsUnderWay() []string {
	return list(s, oneColumn[string], `SELECT code FROM tournaments WHERE state = 'running' UNION SELECT tournament FROM tournament_games WHERE outcome = ''`)
}

const waitingTournaments = ` FROM tournaments INDEXED BY waiting_tournaments WHERE state = 'waiting' AND `

// TournamentsDue lists the waiting ones whose start has come, and those without a start that have waited for the longest time.
func (s *Store) TournamentsDue(now time.Time, longestWait time.Duration) []string {
	return list(s, oneColumn[string], `SELECT code`+waitingTournaments+`starts BETWEEN 1 AND ?1
		UNION ALL SELECT code`+waitingTournaments+`starts = 0 AND created <= ?1 - ?2`, millis{&now}, longestWait.Milliseconds())
}

// NextTournamentDue returns when TournamentsDue next finds another, or the zero time.
func (s *Store) NextTournamentDue(after time.Time, longestWait time.Duration) (due time.Time) {
	s.get(`SELECT coalesce(min(due), 0) FROM (SELECT min(starts) AS due`+waitingTournaments+`starts > ?1
		UNION ALL SELECT min(created) + ?2`+waitingTournaments+`starts = 0 AND created > ?1 - ?2)`, millis{&after}, longestWait.Milliseconds()).into(millis{&due})
	return due
}
