package store

import (
	"time"

	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// A list cannot afford to work out standings. So a tournament that is over has its ranks stored,
// as if nobody were banned. Its winners are the first in them who are not banned.

const (
	// entrantNotBanned is a condition on a row of entrants.
	entrantNotBanned = `NOT EXISTS (SELECT 1 FROM banned_entrants b WHERE b.tournament = entrants.tournament AND b.number = entrants.number)`

	// winnersOf selects the numbers of the winners of the tournament "code".
	winnersOf = `SELECT number FROM unbanned_ranks WHERE tournament = code
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = code ORDER BY rank LIMIT 1)`

	// winnersNames is a list of names for each of them, in JSON.
	winnersNames = `(SELECT json_group_array(json((SELECT json_group_array(coalesce(accounts.name, entrants.name) ORDER BY slot)
		FROM entrants LEFT JOIN accounts ON id = account WHERE tournament = code AND number = winner.number)) ORDER BY number) FROM (` + winnersOf + `) winner)`

	// tournamentsWon selects those of the account ?1.
	tournamentsWon = `SELECT tournament FROM entrants CROSS JOIN unbanned_ranks own USING (tournament, number) WHERE account = ?1
		AND rank = (SELECT rank FROM unbanned_ranks WHERE tournament = own.tournament ORDER BY rank LIMIT 1)`
)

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

// BanEntrant applies a ban to every entry of an account or a guest. It lists their tournaments.
func (s *Store) BanEntrant(id person.ID, tokenHash string, ban int64, until time.Time) []string {
	return list(s, only[string], `INSERT INTO banned_entrants (tournament, number, ban, until)
		SELECT tournament, number, ?3, ?4 FROM entrants WHERE account = ?1 OR token = ?2 AND token != '' RETURNING tournament`,
		id, tokenHash, ban, millis{&until})
}

// KeepBannedOut has the bans of a tournament's entrants hold there also after they have run out.
func (s *Store) KeepBannedOut(code string) {
	s.exec(`UPDATE banned_entrants SET until = 0 WHERE tournament = ?`, code)
}

// LiftEntrantsBan undoes BanEntrant, and lists the tournaments.
func (s *Store) LiftEntrantsBan(ban int64) []string {
	return list(s, only[string], `DELETE FROM banned_entrants WHERE ban = ? RETURNING tournament`, ban)
}

// ExpireEntrantsBans does the same for the bans that have run out.
func (s *Store) ExpireEntrantsBans(now time.Time) []string {
	return list(s, only[string], `DELETE FROM banned_entrants WHERE until BETWEEN 1 AND ? RETURNING tournament`, millis{&now})
}

// NextEntrantsBanEnd returns when the first runs out, and the zero time if none does.
func (s *Store) NextEntrantsBanEnd() (end time.Time) {
	s.get(`SELECT until FROM banned_entrants WHERE until > 0 ORDER BY until LIMIT 1`).into(millis{&end})
	return end
}

// BannedEntrants lists a tournament's.
func (s *Store) BannedEntrants(code string) []pairing.Entrant {
	return list(s, only[pairing.Entrant], `SELECT number FROM banned_entrants WHERE tournament = ?`, code)
}
