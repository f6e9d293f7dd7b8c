package store

import (
	"errors"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Grant is an admin's adding of a key to an account.
type Grant struct {
	Key     string
	From    Named // the account that the key opens now, if any
	To      Named
	Replace bool // From may lose the key although it is in use
}

// Granted is what followed from a Grant.
type Granted struct {
	Deleted bool // From had no other key
	Parting
	Tables []DailyChange // where To had set up early, and has to again
}

// GrantKey bars the key from the account's running matches, and leaves word for all its keys.
func (s *Store) GrantKey(g Grant, now time.Time) (done Granted, err error) {
	err = s.write(func(q *queries) (err error) {
		done = Granted{}
		if done.Deleted, err = checkGrant(q, g); err != nil {
			return err
		}
		err = errors.Join(saveKey(q, g.Key, g.To.ID, now), q.execAll(
			statement(`UPDATE keys SET granted = 1, barred = (SELECT coalesce(max(match), 0) FROM seats WHERE account = ?2 AND running)
				WHERE fingerprint = ?1`, g.Key, g.To.ID),
			statement(`UPDATE keys SET untold = ? WHERE account = ?`, g.Key, g.To.ID),
		), addItem(q, g.To.ID, Item{Kind: ItemKey, Code: g.Key, At: now}))
		if err == nil && done.Deleted {
			done.Parting, err = deleteAccount(q, g.From.ID)
		}
		if err == nil {
			done.Tables, err = forgetEarlySetups(Tx{q}, g.To.ID, now)
		}
		return err
	})
	return done, err
}

// checkGrant also reports whether the key is the last of the account that it leaves.
func checkGrant(q *queries, g Grant) (last bool, err error) {
	to, errTo := keys(q, g.To.ID)
	from, errFrom := keys(q, g.From.ID)
	owner, errOwner := one[person.ID](q, `SELECT coalesce(max(account), 0) FROM keys WHERE fingerprint = ?`, g.Key)
	switch err := errors.Join(errTo, errFrom, errOwner); {
	case err != nil:
		return false, err
	case len(to) == 0:
		return false, refuse.UnknownName.About(g.To.Name)
	case owner == g.To.ID:
		return false, refuse.HasKey.About(g.To.Name)
	case len(to) >= MaxKeys:
		return false, refuse.ListFull.About(strconv.Itoa(MaxKeys))
	case owner != g.From.ID: // it has just connected, or been linked
		return false, refuse.Unavailable.About(g.To.Name)
	case owner == 0 || g.Replace:
		return len(from) == 1, nil
	}
	if err = checkUnused(q, owner); len(from) > 1 || errors.Is(err, refuse.AccountInUse) {
		err = refuse.KeyInUse.About(g.From.Name)
	}
	return true, err
}

// forgetEarlySetups drops formations that would be secrets of a match once it starts.
func forgetEarlySetups(tx Tx, id person.ID, now time.Time) (changes []DailyChange, err error) {
	tables, err := tx.DailyTablesOf(id)
	for _, before := range tables {
		seat := before.SeatOf(id)
		if err != nil || seat == engine.NoSeat || before.Chairs[seat].Formation == (engine.Formation{}) {
			continue
		}
		after := *before
		after.Chairs[seat].Formation, after.Chairs[seat].Ready = engine.Formation{}, false
		changes = append(changes, DailyChange{Before: before, After: &after})
		err = tx.SaveDailyTable(changes[len(changes)-1], now)
	}
	return changes, err
}

// Access is what a key opens.
type Access struct {
	Account person.ID
	Barred  int64  // from the seats of running matches up to this ID
	Untold  string // a key that an admin has added since this one last came
}

// Access looks a key up.
func (s *Store) Access(fingerprint string) (a Access, err error) {
	err = s.readers.get(`SELECT account, barred, untold FROM keys WHERE fingerprint = ?`, fingerprint).into(&a.Account, &a.Barred, &a.Untold)
	return a, err
}

// NoteTold stores, without waiting for the disk, that a key has been told of one that was added.
func (s *Store) NoteTold(fingerprint, added string) {
	s.note(`UPDATE keys SET untold = '' WHERE fingerprint = ? AND untold = ?`, fingerprint, added)
}
