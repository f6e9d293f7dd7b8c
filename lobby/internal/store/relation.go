package store

import (
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
)

// SaveIgnore stores that one account mutes or blocks another.
func (s *Store) SaveIgnore(id, other person.ID, entry account.Ignore) {
	s.exec(`INSERT OR REPLACE INTO ignores (account, other, blocked, since) VALUES (?, ?, ?, ?)`, id, other, entry.Blocked, millis{&entry.Since})
}

// DeleteIgnore undoes SaveIgnore.
func (s *Store) DeleteIgnore(id, other person.ID) {
	s.exec(`DELETE FROM ignores WHERE account = ? AND other = ?`, id, other)
}

func (s *Store) ignored(id person.ID) (ignored map[person.ID]account.Ignore) {
	type row struct {
		other person.ID
		account.Ignore
	}
	for _, r := range list(s, func(r *row) []any { return []any{&r.other, &r.Blocked, millis{&r.Since}} },
		`SELECT other, blocked, since FROM ignores WHERE account = ?`, id) {
		if ignored == nil {
			ignored = map[person.ID]account.Ignore{}
		}
		ignored[r.other] = r.Ignore
	}
	return ignored
}

// Follow adds an account to another's friends.
func (s *Store) Follow(id, other person.ID) {
	s.exec(`INSERT OR IGNORE INTO follows (account, other) VALUES (?, ?)`, id, other)
}

// Unfollow undoes Follow.
func (s *Store) Unfollow(id, other person.ID) {
	s.exec(`DELETE FROM follows WHERE account = ? AND other = ?`, id, other)
}

// Followed lists whom an account follows, by name.
func (s *Store) Followed(id person.ID) []person.Named {
	return list(s, idAndName, `SELECT id, name FROM follows JOIN accounts ON id = other WHERE account = ? ORDER BY skeleton`, id)
}

// Followers lists who follows an account.
func (s *Store) Followers(id person.ID) []person.ID {
	return list(s, oneColumn[person.ID], `SELECT account FROM follows WHERE other = ?`, id)
}

// RecentPlayers lists the accounts in an account's latest matches, newest first. It leaves out void matches, and whoever is banned.
func (s *Store) RecentPlayers(id person.ID, now time.Time) []person.Named {
	return list(s, idAndName, `SELECT id, accounts.name FROM (SELECT match FROM seats WHERE account = ?1 ORDER BY match DESC LIMIT 30)
		CROSS JOIN seats USING (match) CROSS JOIN accounts ON id = account
		WHERE id != ?1 AND NOT (SELECT void FROM matches WHERE matches.id = match)`+notBanned+` GROUP BY id ORDER BY max(match) DESC`, id, millis{&now})
}

// SavePair makes two accounts partners.
func (s *Store) SavePair(a, b person.ID) {
	s.exec(`INSERT INTO pairs (account, partner) VALUES (?1, ?2), (?2, ?1)`, a, b)
}

// DeletePair ends an account's pair.
func (s *Store) DeletePair(id person.ID) {
	s.exec(`DELETE FROM pairs WHERE account = ?1 OR partner = ?1`, id)
}

// Block says that one account has blocked another.
type Block struct {
	By, Of person.ID
	Since  time.Time
}

// EntrantsBlocks lists the blocks that a tournament's entrants have made.
func (s *Store) EntrantsBlocks(code string) []Block {
	return list(s, func(b *Block) []any { return []any{&b.By, &b.Of, millis{&b.Since}} },
		`SELECT account, other, ignores.since FROM entrants CROSS JOIN ignores USING (account) WHERE tournament = ? AND blocked`, code)
}
