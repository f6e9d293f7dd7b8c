package store

import (
	"time"

	"tsuefa/lobby/internal/person"
)

// entriesOf selects the tournaments of the account ?1, or of the guest whose token has the hash ?2.
const entriesOf = `SELECT tournament FROM entrants WHERE status != 'removed' AND (account = ?1 OR token = ?2 AND token != '')`

// OpenEntries lists the open tournaments that an account or a guest has entered, the soonest first.
func (s *Store) OpenEntries(id person.ID, tokenHash string) []string {
	return list(s, only[string], `SELECT code`+enteredTournaments+`WHERE state IN ('waiting', 'running') ORDER BY starts = 0, starts, code`, id, tokenHash)
}

// RunningIn lists the matches of a tournament that have not ended.
func (s *Store) RunningIn(code string) []string {
	return list(s, only[string], `SELECT code FROM matches WHERE tournament = ? AND tournament != '' AND result = ''`, code)
}

// Block is one account's of another.
type Block struct {
	By, Of person.ID
	Since  time.Time
}

// EntrantsBlocks lists the blocks that a tournament's entrants have made.
func (s *Store) EntrantsBlocks(code string) []Block {
	return list(s, func(b *Block) []any { return []any{&b.By, &b.Of, millis{&b.Since}} },
		`SELECT account, other, ignores.since FROM entrants CROSS JOIN ignores USING (account) WHERE tournament = ? AND blocked`, code)
}

// ForgetCancelledTournaments deletes those that were cancelled before a time, with nothing played.
func (s *Store) ForgetCancelledTournaments(before time.Time) {
	s.exec(`DELETE FROM tournaments WHERE state = 'cancelled' AND ends < ?
		AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE tournament = code)`, millis{&before})
}

// IsTournament reports whether a tournament has the code.
func (s *Store) IsTournament(code string) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM tournaments WHERE code = ?)`, code)
}

// CountOpenTournaments counts those that an account has organised, and that have not ended.
func (s *Store) CountOpenTournaments(organiser person.ID) int {
	return one[int](s, `SELECT count(*) FROM tournaments WHERE organiser = ? AND state IN ('waiting', 'running')`, organiser)
}
