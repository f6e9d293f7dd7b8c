package store

import (
	"time"

	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
)

// entrantNotBanned is a condition on a row of entrants.
const entrantNotBanned = `NOT EXISTS (SELECT 1 FROM banned_entrants b WHERE b.tournament = entrants.tournament AND b.number = entrants.number)`

// BanEntrant applies a ban to every entry of an account or a guest. It lists their tournaments.
func (s *Store) BanEntrant(id person.ID, tokenHash string, ban int64, until time.Time) []string {
	return list(s, oneColumn[string], `INSERT INTO banned_entrants (tournament, number, ban, until)
		SELECT tournament, number, ?3, ?4 FROM entrants WHERE account = ?1 OR token = ?2 AND token != '' RETURNING tournament`,
		id, tokenHash, ban, millis{&until})
}

// KeepBannedOut keeps a tournament's banned entrants out of its standings, also after their bans have run out.
func (s *Store) KeepBannedOut(code string) {
	s.exec(`UPDATE banned_entrants SET until = 0 WHERE tournament = ?`, code)
}

// LiftEntrantsBan undoes BanEntrant, and lists the tournaments that this changes.
func (s *Store) LiftEntrantsBan(ban int64) []string {
	return list(s, oneColumn[string], `DELETE FROM banned_entrants WHERE ban = ? RETURNING tournament`, ban)
}

// ExpireEntrantsBans lifts the entrants' bans that have run out, and lists the tournaments that this changes.
func (s *Store) ExpireEntrantsBans(now time.Time) []string {
	return list(s, oneColumn[string], `DELETE FROM banned_entrants WHERE until BETWEEN 1 AND ? RETURNING tournament`, millis{&now})
}

// BannedEntrants lists the numbers of a tournament's banned entrants.
func (s *Store) BannedEntrants(code string) []pairing.Entrant {
	return list(s, oneColumn[pairing.Entrant], `SELECT number FROM banned_entrants WHERE tournament = ?`, code)
}
