package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// entriesOf selects the tournaments of the account ?1, or of the guest whose token has the hash ?2.
const entriesOf = `SELECT tournament FROM entrants WHERE status != 'removed' AND (account = ?1 OR token = ?2 AND token != '')`

const enteredTournaments = ` FROM (` + entriesOf + `) CROSS JOIN tournaments ON code = tournament `

// OpenEntries lists the open tournaments that an account or a guest has entered, the soonest first.
func (s *Store) OpenEntries(id person.ID, tokenHash string) []string {
	return list(s, oneColumn[string], `SELECT code`+enteredTournaments+`WHERE state IN ('waiting', 'running') ORDER BY starts = 0, starts, code`, id, tokenHash)
}

// RunningLiveEntries finds the running tournaments with a live clock that an account or a guest has entered. It lists
// only the one that started first.
func (s *Store) RunningLiveEntries(id person.ID, tokenHash string) []string {
	return list(s, oneColumn[string], `SELECT code`+enteredTournaments+`WHERE state = 'running' AND clock NOT LIKE '%d' ORDER BY starts, code LIMIT 1`, id, tokenHash)
}

// CountLeaguesWithoutMatch counts the open tournaments with a daily clock that will pair an account, and where it is in no match now.
func (s *Store) CountLeaguesWithoutMatch(id person.ID) int {
	return one[int](s, `SELECT count(*) FROM entrants CROSS JOIN tournaments ON code = tournament
		WHERE account = ?1 AND status = 'active' AND state IN ('waiting', 'running') AND clock LIKE '%d' AND code NOT IN (
			SELECT tournament FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running AND `+seatStillIn+`)`, id)
}

// LatestGuestEntrant returns the token hash of the latest guest who entered a tournament under this name, or "". It
// skips the tournaments that ended before a time.
func (s *Store) LatestGuestEntrant(name string, endedBefore time.Time) string {
	return one[string](s, `SELECT token FROM entrants CROSS JOIN tournaments ON code = tournament
		WHERE token != '' AND name = ? AND (state IN ('waiting', 'running') OR ends >= ?) ORDER BY since DESC LIMIT 1`, name, millis{&endedBefore})
}

// TournamentsOf lists all tournaments that an account or a guest has organised or entered, by code.
func (s *Store) TournamentsOf(id person.ID, tokenHash string) []string {
	return list(s, oneColumn[string], `SELECT code FROM tournaments WHERE organiser = ?1
		UNION SELECT tournament FROM entrants WHERE account = ?1 OR token = ?2 AND token != '' ORDER BY 1`, id, tokenHash)
}

// OpenTournamentsBy lists the tournaments that an account has organised, and that have not ended.
func (s *Store) OpenTournamentsBy(organiser person.ID) []string {
	return list(s, oneColumn[string], `SELECT code FROM tournaments INDEXED BY tournaments_by_organiser
		WHERE organiser = ? AND state IN ('waiting', 'running') ORDER BY code`, organiser)
}

// TitledBy lists an organiser's latest tournaments that have a title. If one has the given code, it comes first.
func (s *Store) TitledBy(organiser person.ID, code string, limit int) []tournament.Header {
	return list(s, headerFields, `SELECT `+headerColumns+` FROM tournaments WHERE organiser = ? AND title != ''
		ORDER BY code != ?, created DESC, code LIMIT ?`, organiser, code, limit)
}
