package store

import (
	"errors"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

const maxFollowed = 200

// Ignore stores that one account mutes or blocks another. Muting does not undo a
// block. A block also ends what the two had waiting between them.
func (s *Store) Ignore(id, other person.ID, blocked bool) (p Parting, err error) {
	err = s.write(func(q *queries) error {
		err := q.execAll(
			statement(`INSERT INTO ignores (account, other, blocked) SELECT a.id, b.id, ? FROM accounts a, accounts b WHERE a.id = ? AND b.id = ?
				ON CONFLICT DO UPDATE SET blocked = max(blocked, excluded.blocked)`, blocked, id, other),
			statement(`DELETE FROM inbox WHERE account = ? AND sender = ? AND kind = ?`, id, other, ItemChat))
		if err != nil || !blocked {
			return err
		}
		if p.Tables, err = leaveDailyTables(q, id, other); err != nil {
			return err
		}
		p.Pair = []person.ID{id, other}
		return endPairingOf(q, id, other)
	})
	return p, err
}

// Unignore undoes Ignore.
func (s *Store) Unignore(id, other person.ID) error {
	return s.exec(`DELETE FROM ignores WHERE account = ? AND other = ?`, id, other)
}

// Blocks reports whether one account blocks another.
func (t Tx) Blocks(id, other person.ID) (bool, error) {
	return one[bool](t.q, `SELECT EXISTS (SELECT 1 FROM ignores WHERE account = ? AND other = ? AND blocked)`, id, other)
}

// Follow adds an account to another's friends.
func (s *Store) Follow(id, other person.ID) error {
	return s.write(func(q *queries) error {
		followed, err := one[int](q, `SELECT count(*) FROM follows WHERE account = ? AND other != ?`, id, other)
		switch {
		case err != nil:
			return err
		case followed >= maxFollowed:
			return refuse.ListFull.About(strconv.Itoa(maxFollowed))
		}
		return q.exec(`INSERT OR IGNORE INTO follows (account, other) SELECT a.id, b.id FROM accounts a, accounts b WHERE a.id = ? AND b.id = ?`, id, other)
	})
}

// Unfollow undoes Follow.
func (s *Store) Unfollow(id, other person.ID) error {
	return s.exec(`DELETE FROM follows WHERE account = ? AND other = ?`, id, other)
}

func named(n *Named) []any { return []any{&n.ID, &n.Name} }

// Followed lists whom an account follows, by name.
func (s *Store) Followed(id person.ID) ([]Named, error) {
	return list(s.readers, named, `SELECT id, name FROM follows JOIN accounts ON id = other WHERE account = ? ORDER BY skeleton`, id)
}

// Followers lists who follows an account.
func (s *Store) Followers(id person.ID) ([]person.ID, error) {
	return list(s.readers, only[person.ID], `SELECT account FROM follows WHERE other = ?`, id)
}

// RecentPlayers lists the accounts in an account's latest matches, newest first.
func (s *Store) RecentPlayers(id person.ID) ([]Named, error) {
	return list(s.readers, named, `SELECT id, accounts.name FROM (SELECT match FROM seats WHERE account = ?1 ORDER BY match DESC LIMIT 30)
		CROSS JOIN seats USING (match) CROSS JOIN accounts ON id = account WHERE id != ?1 GROUP BY id ORDER BY max(match) DESC`, id)
}

// Blockers lists who blocks an account.
func (s *Store) Blockers(id person.ID) ([]person.ID, error) {
	return list(s.readers, only[person.ID], `SELECT account FROM ignores WHERE other = ? AND blocked`, id)
}

// Preferences returns whether an account is a bot's, and its settings. Anybody else has neither.
func (t Tx) Preferences(id person.ID) (bot bool, settings map[string]string, err error) {
	err = t.q.get(`SELECT bot, settings FROM accounts WHERE id = ?`, id).into(&bot, asJSON(&settings))
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return bot, settings, err
}
