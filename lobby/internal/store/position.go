package store

import "tsuefa/lobby/internal/twin"

// SavePositions stores the latest positions of a running match, and deletes the earlier ones. The positions are
// numbered from first.
func (s *Store) SavePositions(match int64, positions []twin.Position, first int) {
	s.exec(`DELETE FROM running_positions WHERE match = ? AND number < ?`, match, first)
	s.execUnmetered(`INSERT OR IGNORE INTO running_positions (match, number, position) SELECT ?, ? + key, value FROM json_each(?)`, match, first, asJSON(&positions))
}

// HasPosition reports whether any of these positions is stored for a running match.
func (s *Store) HasPosition(positions []twin.Position) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM json_each(?) CROSS JOIN running_positions ON position = value)`, asJSON(&positions))
}

// MatchesLackingPositions lists the codes of the running matches whose latest positions may not be stored: the
// live ones that were in memory when the last run ended, and those from an earlier format.
func (s *Store) MatchesLackingPositions() []string {
	return list(s, oneColumn[string], `SELECT code FROM matches WHERE result = ''
		AND (NOT daily AND due = 0 OR NOT EXISTS (SELECT 1 FROM running_positions WHERE match = id))
		AND (tournament != '' OR (SELECT count(*) FROM seats WHERE match = id AND computer = '') > 1)
		AND EXISTS (SELECT 1 FROM actions WHERE match = id AND seq > ?)`, twin.Opening)
}
