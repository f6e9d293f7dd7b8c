package store

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
)

// An account's rating is a new account's, plus the changes that are stored with its seats. Void and
// ResetRating clear a seat's change when they take it back, so that it is never subtracted twice.

// Void takes a won or drawn match out of its players' standings and ratings. drew has the seats of the sides that were
// still in at a draw. Later matches are not rated again.
func (s *Store) Void(m *Match, drew engine.Seats) {
	s.exec(`UPDATE matches SET void = 1 WHERE id = ?`, m.ID)
	for _, seat := range m.Seats {
		if seat.Player.HasAccount() && !m.Practice {
			s.undoResult(m, seat, drew.Has(seat.Seat))
		}
	}
	s.exec(`UPDATE seats SET change = NULL, capped = 0 WHERE match = ?`, m.ID)
}

// undoResult takes a match out of one account's standing.
func (s *Store) undoResult(m *Match, seat Seat, drew bool) {
	mode, standing := m.Mode.String(), s.Standings(seat.Player)[m.Mode]
	s.exec(`UPDATE standings SET wins = wins - ?, draws = draws - ?, losses = losses - ? WHERE account = ? AND mode = ?`,
		seat.Won, drew, !seat.Won && !drew, seat.Player, mode)
	switch rated := one[bool](s, `SELECT change IS NOT NULL FROM seats WHERE match = ? AND seat = ?`, m.ID, seat.Seat.String()); {
	case !rated: // the match was not rated, or ResetRating has taken its change back
	case standing.Rated == 1:
		s.resetStanding(seat.Player, m.Mode)
	default:
		after := standing.Without(seat.Change, m.Course)
		s.exec(`UPDATE standings SET mu = ?, rated = ?, credit = ? WHERE account = ? AND mode = ?`, after.Mu, after.Rated, after.Credit, seat.Player, mode)
		s.addTrend(seat.Player, m.Mode, after.Points())
		s.removeOpponents(m, seat.Player)
	}
}

// removeOpponents takes from an account the opponents that it first met in a match, unless it has fought them since.
func (s *Store) removeOpponents(m *Match, id person.ID) {
	for _, other := range list(s, oneColumn[person.ID], `DELETE FROM opponents WHERE account = ? AND mode = ? AND match = ? RETURNING other`, id, m.Mode.String(), m.ID) {
		s.exec(`INSERT INTO opponents (account, mode, other, match)
			SELECT ?1, mode, ?2, id FROM seats own CROSS JOIN seats other USING (match) CROSS JOIN matches ON id = match
			WHERE own.account = ?1 AND other.account = ?2 AND mode = ?3 AND own.change IS NOT NULL AND course = '' AND NOT void
				AND NOT (mode = 'pairs' AND (own.seat IN ('red', 'yellow')) = (other.seat IN ('red', 'yellow')))
			ORDER BY own.match LIMIT 1`, id, other, m.Mode.String())
	}
}

// PendingVoid is a part of what "admin voidall" has yet to do: a match, or else an entrant's games in a tournament.
type PendingVoid struct {
	ID      int64
	Code    string          // of the match, or of the tournament
	Entrant pairing.Entrant // 0 for a match
}

// QueueVoids adds a PendingVoid for each of an account's tournaments and finished matches. It lists the accounts that
// played in those matches.
func (s *Store) QueueVoids(id person.ID) []person.ID {
	const counted = `FROM seats CROSS JOIN matches ON id = match WHERE account = ? AND result IN ('win', 'draw') AND NOT void`
	s.exec(`INSERT INTO pending_voids (code, entrant) SELECT tournament, number FROM entrants WHERE account = ?
		AND EXISTS (SELECT 1 FROM tournament_games WHERE tournament = entrants.tournament)`, id)
	s.exec(`INSERT INTO pending_voids (code, entrant) SELECT code, 0 `+counted+` ORDER BY match DESC`, id)
	return list(s, oneColumn[person.ID], `SELECT DISTINCT account FROM seats WHERE match IN (SELECT id `+counted+`) AND account NOT NULL ORDER BY account`, id)
}

// QueueMatchesOfVoidGames adds a PendingVoid for each match of a tournament's void games that has ended since
// QueueVoids.
func (s *Store) QueueMatchesOfVoidGames(tournament string) {
	s.exec(`INSERT INTO pending_voids (code, entrant) SELECT code, 0 FROM tournament_games game CROSS JOIN matches ON code = match
		WHERE game.tournament = ? AND game.void AND NOT matches.void AND result IN ('win', 'draw') AND code NOT IN (SELECT code FROM pending_voids)`, tournament)
}

// PendingVoids lists what has yet to be voided, oldest first.
func (s *Store) PendingVoids(limit int) []PendingVoid {
	return list(s, func(v *PendingVoid) []any { return []any{&v.ID, &v.Code, &v.Entrant} }, `SELECT id, code, entrant FROM pending_voids ORDER BY id LIMIT ?`, limit)
}

// DeletePendingVoid takes a PendingVoid off the list, once it is done.
func (s *Store) DeletePendingVoid(id int64) { s.exec(`DELETE FROM pending_voids WHERE id = ?`, id) }

// UncountWin subtracts one win from the score that a player had at a table before a match.
func (s *Store) UncountWin(code string, id person.ID) {
	s.exec(`UPDATE seats SET score = max(score - 1, 0) WHERE match = (SELECT id FROM matches WHERE code = ?) AND account = ?`, code, id)
}
