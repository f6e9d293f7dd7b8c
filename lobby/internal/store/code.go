package store

import "tsuefa/lobby/internal/person"

// CodeUsed reports whether anything that is stored has the code.
func (s *Store) CodeUsed(code string) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM matches WHERE code = ?1) OR EXISTS (SELECT 1 FROM tournaments WHERE code = ?1)
		OR EXISTS (SELECT 1 FROM tables WHERE code = ?1 OR invitation = ?1) OR EXISTS (SELECT 1 FROM offers WHERE code = ?1)`, code)
}

// IsTournament reports whether a tournament has the code.
func (s *Store) IsTournament(code string) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM tournaments WHERE code = ?)`, code)
}

// LeadsToPrivatePlace reports whether a finished match's code leads to an unlisted table that is
// still in use, or to an unlisted tournament that is open and that the viewer has not entered.
func (s *Store) LeadsToPrivatePlace(m *Match, viewer person.ID, tokenHash string) bool {
	return !m.Listed && one[bool](s, `SELECT iif(EXISTS (SELECT 1 FROM tournaments WHERE code = ?4 AND state IN ('waiting', 'running')),
		?4 NOT IN (`+entriesOf+`),
		EXISTS (SELECT 1 FROM tables WHERE code = ?3 OR invitation = ?3) OR EXISTS (SELECT 1 FROM matches WHERE invitation = ?3 AND result = ''))`,
		viewer, tokenHash, m.Code, m.Tournament)
}
