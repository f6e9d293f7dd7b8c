package store

import "tsuefa/lobby/internal/person"

// CountLeaguesWithoutMatch counts the open tournaments with a daily clock that will pair an account, and where it has no match now.
func (s *Store) CountLeaguesWithoutMatch(id person.ID) int {
	return one[int](s, `SELECT count(*) FROM entrants CROSS JOIN tournaments ON code = tournament
		WHERE account = ?1 AND status = 'active' AND state IN ('waiting', 'running') AND clock LIKE '%d' AND code NOT IN (
			SELECT tournament FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running)`, id)
}
