package store

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Parting is what others lose when an account goes, is banned, or blocks them.
type Parting struct {
	Matches []string      // running ones in which its seat is now forfeit
	Tables  []DailyChange // daily tables that it has left
	Pair    []person.ID   // whose partner, or whose requests to pair, have changed
}

// DeleteAccount forgets an account, and leaves its matches anonymous. It refuses
// one that is in a live match.
func (s *Store) DeleteAccount(id person.ID) (p Parting, err error) {
	err = s.write(func(q *queries) (err error) { p, err = deleteAccount(q, id); return err })
	return p, err
}

func deleteAccount(q *queries, id person.ID) (p Parting, err error) {
	live, err := liveMatches(q, id)
	if err == nil && len(live) > 0 {
		err = refuse.MatchRunning
	}
	if err == nil {
		err = anonymise(q, id)
	}
	if err == nil {
		p, err = forfeit(q, id)
	}
	if err != nil {
		return p, err
	}
	return p, q.exec(`DELETE FROM accounts WHERE id = ?`, id)
}

// forfeit gives up all of an account's seats, and its pair. Its matches become
// due, so that they resign it even if the server dies first.
func forfeit(q *queries, id person.ID) (p Parting, err error) {
	p.Matches, err = list(q, only[string], `UPDATE matches SET due = min(due, 1)
		WHERE id IN (SELECT match FROM seats WHERE account = ? AND running) RETURNING code`, id)
	if err == nil {
		err = q.exec(`UPDATE seats SET forfeit = 1 WHERE account = ? AND running`, id)
	}
	if err == nil {
		p.Tables, err = leaveDailyTables(q, id, 0)
	}
	if err == nil {
		p.Pair, err = endPairing(q, id)
	}
	return p, err
}

// forfeitBanned does to a match that starts what a ban does to those that run,
// as one may have been stored since its players were checked.
func forfeitBanned(q *queries, m *Match) (err error) {
	for i := range m.Seats {
		if seat := &m.Seats[i]; seat.Player.Stored() {
			if seat.Forfeit, err = banned(q, seat.Player, m.Started); err != nil {
				return err
			}
			if seat.Forfeit {
				m.Due = min(m.Due, 1)
			}
		}
	}
	return nil
}
