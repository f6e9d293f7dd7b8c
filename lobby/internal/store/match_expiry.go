package store

import "time"

// SetExpiry says when a finished match is to be deleted.
func (s *Store) SetExpiry(match int64, at time.Time) {
	s.exec(`UPDATE matches SET expires = ? WHERE id = ?`, millis{&at}, match)
}

// ExpiredMatch finds the match that expired first, and returns how many actions it has. It skips a match that a table
// still shows. It also skips the newest match, because SQLite would use its ID again, and Key.LockedOutThroughMatch
// needs the IDs of accounts' matches to only grow. For an account's match, a newer match of guests does not count,
// because ForgetGuestMatches will delete it.
func (s *Store) ExpiredMatch(now time.Time) (id int64, actions int, found bool) {
	found = s.get(`SELECT id, coalesce((SELECT max(seq) FROM actions WHERE match = id), 0) FROM matches
		WHERE expires != 0 AND expires < ?
		AND EXISTS (SELECT 1 FROM matches newer WHERE newer.id > matches.id AND (matches.guests_only OR NOT newer.guests_only))
		AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.code = matches.code) ORDER BY expires LIMIT 1`, millis{&now}).into(&id, &actions)
	return id, actions, found
}

// DeleteMatch deletes a match with its seats, its actions and its players' inbox items about it.
func (s *Store) DeleteMatch(id int64) {
	s.exec(`DELETE FROM inbox WHERE (account, code) IN (SELECT account, code FROM seats CROSS JOIN matches ON id = match WHERE match = ?)`, id)
	s.exec(`DELETE FROM matches WHERE id = ?`, id)
}

// ForgetGuestMatches deletes a few of the matches that no account played, that ended before a time, and that no table
// still shows. It reports whether there may be more.
func (s *Store) ForgetGuestMatches(before time.Time) (more bool) {
	const atOnce = 20
	return len(list(s, oneColumn[int64], `DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guests_only AND result != '' AND ended < ?
		AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.code = matches.code) LIMIT ?) RETURNING id`, millis{&before}, atOnce)) == atOnce
}
