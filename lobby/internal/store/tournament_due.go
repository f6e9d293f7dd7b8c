package store

import "time"

// TournamentsUnderWay lists the tournaments that are running, or have a game without a result.
func (s *Store) TournamentsUnderWay() []string {
	return list(s, oneColumn[string], `SELECT code FROM tournaments WHERE state = 'running' UNION SELECT tournament FROM tournament_games WHERE outcome = ''`)
}

const waitingTournaments = ` FROM tournaments INDEXED BY waiting_tournaments WHERE state = 'waiting' AND `

// TournamentsDue lists the waiting tournaments whose start has come, and those without a start that were created at
// least longestWait ago.
func (s *Store) TournamentsDue(now time.Time, longestWait time.Duration) []string {
	return list(s, oneColumn[string], `SELECT code`+waitingTournaments+`starts BETWEEN 1 AND ?1
		UNION ALL SELECT code`+waitingTournaments+`starts = 0 AND created <= ?1 - ?2`, millis{&now}, longestWait.Milliseconds())
}

// NextTournamentDue returns when the next tournament becomes due, or the zero time.
func (s *Store) NextTournamentDue(after time.Time, longestWait time.Duration) (due time.Time) {
	s.get(`SELECT coalesce(min(due), 0) FROM (SELECT min(starts) AS due`+waitingTournaments+`starts > ?1
		UNION ALL SELECT min(created) + ?2`+waitingTournaments+`starts = 0 AND created > ?1 - ?2)`, millis{&after}, longestWait.Milliseconds()).into(millis{&due})
	return due
}
