package store

import (
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// MaxKeys is how many keys an account may have.
const MaxKeys = 10

// Key is a public key of an account.
type Key struct {
	Fingerprint string
	Added       time.Time
	Granted     bool // by an admin
}

// AccountByKey returns the account that a key opens.
func (s *Store) AccountByKey(fingerprint string) (person.ID, error) {
	return accountByKey(s.readers, fingerprint)
}

func accountByKey(q *queries, fingerprint string) (person.ID, error) {
	return one[person.ID](q, `SELECT account FROM keys WHERE fingerprint = ?`, fingerprint)
}

// Keys lists an account's keys, oldest first.
func (s *Store) Keys(id person.ID) ([]Key, error) { return keys(s.readers, id) }

func keys(q *queries, id person.ID) ([]Key, error) {
	return list(q, func(k *Key) []any { return []any{&k.Fingerprint, millis{&k.Added}, &k.Granted} },
		`SELECT fingerprint, added, granted FROM keys WHERE account = ? ORDER BY added`, id)
}

func hasKey(keys []Key, fingerprint string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Fingerprint == fingerprint })
}

func saveKey(q *queries, fingerprint string, id person.ID, now time.Time) error {
	return q.exec(`INSERT OR REPLACE INTO keys (fingerprint, account, added) VALUES (?, ?, ?)`, fingerprint, id, millis{&now})
}

// KeyMove makes a key open another account.
type KeyMove struct {
	Key      string
	From, To person.ID
	Voucher  string // the key of To that allowed it, and must still be there
	Replace  bool   // From may be deleted although it has played
}

// MoveKey deletes the account that the key leaves, if it has no other key.
func (s *Store) MoveKey(move KeyMove, now time.Time) (deleted bool, p Parting, err error) {
	err = s.write(func(q *queries) error {
		from, err := keys(q, move.From)
		if err != nil {
			return err
		}
		to, err := keys(q, move.To)
		switch {
		case err != nil:
			return err
		case !hasKey(from, move.Key):
			return refuse.KeyRemoved
		case !hasKey(to, move.Voucher):
			return refuse.BadLink
		case len(to) >= MaxKeys:
			return refuse.ListFull.About(strconv.Itoa(MaxKeys))
		}
		if deleted = len(from) == 1; deleted && !move.Replace {
			if err := checkUnused(q, move.From); err != nil {
				return err
			}
		}
		if err = saveKey(q, move.Key, move.To, now); err == nil { // a key opens no more than the one that let it in
			err = q.exec(`UPDATE keys SET barred = (SELECT barred FROM keys WHERE fingerprint = ?) WHERE fingerprint = ?`, move.Voucher, move.Key)
		}
		if err == nil && deleted {
			p, err = deleteAccount(q, move.From)
		}
		return err
	})
	return deleted, p, err
}

// checkUnused refuses an account that has finished a match, or is in a daily one.
// A practice match leaves no standing, and is looked for by itself.
func checkUnused(q *queries, id person.ID) error {
	var name string
	var used bool
	err := q.get(`SELECT name, EXISTS (SELECT 1 FROM standings WHERE account = ?1)
		OR EXISTS (SELECT 1 FROM seats WHERE account = ?1 AND running)
		OR EXISTS (SELECT 1 FROM seats JOIN matches m ON m.id = match WHERE account = ?1 AND practice AND result != ?2)
		FROM accounts WHERE id = ?1`, id, engine.Aborted.String()).into(&name, &used)
	if err == nil && used {
		return refuse.AccountInUse.About(name)
	}
	return err
}

// RemoveKey takes a key from an account, at the word of another of its keys.
func (s *Store) RemoveKey(id person.ID, fingerprint, by string) error {
	return s.write(func(q *queries) error {
		all, err := keys(q, id)
		switch {
		case err != nil:
			return err
		case !hasKey(all, by):
			return refuse.KeyRemoved
		case fingerprint == by:
			return refuse.CurrentKey
		case !hasKey(all, fingerprint):
			return refuse.UnknownKey
		}
		return q.exec(`DELETE FROM keys WHERE fingerprint = ?`, fingerprint)
	})
}
