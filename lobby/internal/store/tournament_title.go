package store

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// TournamentHeader loads a tournament without its entrants and games.
func (s *Store) TournamentHeader(code string) (tournament.Header, error) {
	return first(load(s, headerFields, `SELECT `+headerColumns+` FROM tournaments WHERE code = ?`, code))
}

// SetTitle changes a tournament's.
func (s *Store) SetTitle(code, title string) {
	s.exec(`UPDATE tournaments SET title = ? WHERE code = ?`, title, code)
}

// TitledBy lists the latest of an organiser's tournaments that have a title. The one with a code comes first.
func (s *Store) TitledBy(organiser person.ID, code string, limit int) []tournament.Header {
	return list(s, headerFields, `SELECT `+headerColumns+` FROM tournaments WHERE organiser = ? AND title != ''
		ORDER BY code != ?, created DESC, code LIMIT ?`, organiser, code, limit)
}
