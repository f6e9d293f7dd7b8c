package store

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/refuse"
)

// A rating is the first one plus the changes that its seats hold. So a change that
// is taken back is also taken from its seat, and can never be subtracted twice.

// Void makes a won or drawn match count no longer. Later matches are not worked out again.
func (s *Store) Void(m *Match) error {
	switch m.Result {
	case engine.NoResult:
		return refuse.NotOver
	case engine.Aborted:
		return refuse.Aborted
	}
	drew, err := s.sidesThatDrew(m)
	if err != nil {
		return err
	}
	return s.write(func(q *queries) error {
		_, err := one[int64](q, `UPDATE matches SET void = 1 WHERE id = ? AND NOT void RETURNING id`, m.ID)
		if err != nil {
			return orRefusal(err, refuse.AlreadyVoid)
		}
		for _, seat := range m.Seats {
			if err == nil && seat.Player.Stored() && !m.Practice {
				err = uncount(q, m, seat, drew.Has(seat.Seat))
			}
		}
		return errors.Join(err, q.exec(`UPDATE seats SET change = NULL, capped = 0 WHERE match = ?`, m.ID))
	})
}

// sidesThatDrew replays a drawn match, as whoever was out by then has lost it.
func (s *Store) sidesThatDrew(m *Match) (engine.Seats, error) {
	if m.Result != engine.Drawn {
		return 0, nil
	}
	actions, err := s.Actions(m.ID)
	game := engine.NewMatch(m.Mode)
	for _, a := range actions {
		if game.Apply(a.Seat, a.Action) != nil {
			return 0, errors.New("a stored action is against the rules")
		}
	}
	return m.Sides(game.View(engine.NoSeat).Alive), err
}

// uncount reads the change in the transaction, as a reset may just have taken it back.
func uncount(q *queries, m *Match, seat Seat, drew bool) error {
	var rated bool
	var change int
	err := q.get(`SELECT change IS NOT NULL, coalesce(change, 0) FROM seats WHERE match = ? AND seat = ?`, m.ID, seat.Seat.String()).into(&rated, &change)
	all, errStandings := standings(q, seat.Player)
	if err := errors.Join(err, errStandings); err != nil {
		return err
	}
	mode, s := m.Mode.String(), all[m.Mode]
	err = q.exec(`UPDATE standings SET wins = wins - ?, draws = draws - ?, losses = losses - ? WHERE account = ? AND mode = ?`,
		seat.Won, drew, !seat.Won && !drew, seat.Player, mode)
	switch {
	case err != nil || !rated:
		return err
	case s.Rated == 1:
		return startAfresh(q, seat.Player, m.Mode)
	}
	after := s.Without(change, m.Course)
	return errors.Join(unmeet(q, m, seat.Player), q.execAll(
		statement(`UPDATE standings SET mu = ?, rated = ?, credit = ? WHERE account = ? AND mode = ?`, after.Mu, after.Rated, after.Credit, seat.Player, mode),
		statement(`INSERT INTO trends (account, mode, points) SELECT id, ?, ? FROM accounts WHERE id = ?`, mode, after.Points(), seat.Player),
	))
}

// unmeet takes from an account the opponents that it first met in a match, unless it has fought them since.
func unmeet(q *queries, m *Match, id person.ID) error {
	others, err := list(q, only[person.ID], `DELETE FROM opponents WHERE account = ? AND mode = ? AND match = ? RETURNING other`, id, m.Mode.String(), m.ID)
	for _, other := range others {
		if err == nil {
			err = q.exec(`INSERT INTO opponents (account, mode, other, match)
				SELECT ?1, mode, ?2, id FROM seats own CROSS JOIN seats other USING (match) CROSS JOIN matches ON id = match
				WHERE own.account = ?1 AND other.account = ?2 AND mode = ?3 AND own.change IS NOT NULL AND course = '' AND NOT void
					AND NOT (mode = 'pairs' AND (own.seat IN ('red', 'yellow')) = (other.seat IN ('red', 'yellow')))
				ORDER BY own.match LIMIT 1`, id, other, m.Mode.String())
		}
	}
	return err
}

// ResetRatings gives an account a newcomer's. Its results, and its opponents' ratings, stay.
func (s *Store) ResetRatings(id person.ID, modes []engine.Mode) error {
	return s.write(func(q *queries) error {
		for _, mode := range modes {
			err := q.exec(`UPDATE seats SET change = NULL, capped = 0 WHERE account = ? AND change IS NOT NULL
				AND (SELECT mode FROM matches WHERE id = match) = ?`, id, mode.String())
			if err := errors.Join(err, startAfresh(q, id, mode)); err != nil {
				return err
			}
		}
		return nil
	})
}

func startAfresh(q *queries, id person.ID, mode engine.Mode) error {
	fresh := rating.New()
	return q.execAll(
		statement(`UPDATE standings SET mu = ?, sigma = ?, rated = 0, credit = 0 WHERE account = ? AND mode = ?`, fresh.Mu, fresh.Sigma, id, mode.String()),
		statement(`DELETE FROM opponents WHERE account = ? AND mode = ?`, id, mode.String()),
		statement(`DELETE FROM trends WHERE account = ? AND mode = ?`, id, mode.String()),
	)
}
