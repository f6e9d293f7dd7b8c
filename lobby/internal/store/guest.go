package store

import (
	"fmt"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
)

// guest loads a stored guest, and returns nil for anybody else. A guest's ID is the first 15 hexadecimal digits of
// their token's hash, so the query looks for that prefix: 'g' sorts after every digit.
func (s *Store) guest(id person.ID) *account.Account {
	if !id.Guest() {
		return nil
	}
	a := &account.Account{Named: person.Named{ID: id}}
	if !s.get(`SELECT token, name FROM guests WHERE token >= ?1 AND token < ?1 || 'g'`, fmt.Sprintf("%015x", int64(-id))).into(&a.TokenHash, &a.Name) {
		return nil
	}
	return a
}

// SaveGuest stores a guest. That is needed only once a table, a match or a tournament refers to them.
func (s *Store) SaveGuest(a *account.Account) {
	s.exec(`INSERT OR IGNORE INTO guests (token, name, skeleton) VALUES (?, ?, ?)`, a.TokenHash, a.Name, words.Skeleton(a.Name))
}

// GuestsNamed lists the token hashes of the stored guests whose name is, or looks like, this one. A guest from before
// format 4 has their name in place of a skeleton, and is found only by that exact name.
func (s *Store) GuestsNamed(name string) []string {
	return list(s, oneColumn[string], `SELECT token FROM guests WHERE skeleton IN (?, ?) ORDER BY token`, words.Skeleton(name), name)
}

// RenameGuest renames a stored guest, also in their running matches and waiting tournaments. It writes nothing for a
// guest who is not stored.
func (s *Store) RenameGuest(a *account.Account) {
	if s.guest(a.ID) != nil {
		s.exec(`UPDATE guests SET name = ?, skeleton = ? WHERE token = ?`, a.Name, words.Skeleton(a.Name), a.TokenHash)
		s.exec(`UPDATE seats SET name = ? WHERE token = ? AND token != ''`, a.Name, a.TokenHash)
		s.exec(`UPDATE entrants SET name = ? WHERE token = ? AND token != ''
			AND (SELECT state = 'waiting' FROM tournaments WHERE code = tournament)`, a.Name, a.TokenHash)
	}
}

// DeleteGuest deletes a stored guest.
func (s *Store) DeleteGuest(tokenHash string) {
	s.exec(`DELETE FROM guests WHERE token = ?`, tokenHash)
}

// UnusedGuests lists the token hashes of the guests whom no table, running match or open tournament refers to.
func (s *Store) UnusedGuests() []string {
	return list(s, oneColumn[string], `SELECT token FROM guests WHERE substr(token, 1, 15) NOT IN (
			SELECT printf('%015x', -player) FROM table_players WHERE player < 0
			UNION SELECT printf('%015x', -(value ->> 'player')) FROM tables, json_each(iif(json_valid(seating), seating, '{}'), '$.scores') WHERE daily = 0)
		AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.token = guests.token AND seats.token != '')
		AND NOT EXISTS (SELECT 1 FROM handbacks WHERE handbacks.token = guests.token)
		AND NOT EXISTS (SELECT 1 FROM entrants JOIN tournaments ON code = tournament
			WHERE entrants.token = guests.token AND entrants.token != '' AND state IN ('waiting', 'running'))`)
}
