package store

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// maxPairRequests is how many may wait for one account's answer.
const maxPairRequests = 8

// Pairing is an account's stored partner, and who asks to be that.
type Pairing struct {
	Partner  Named
	Requests []PairRequest // oldest first
}

// PairRequest waits for an answer. An account has at most one out.
type PairRequest struct {
	From Named
	Code string
	At   time.Time
}

// Pairing loads an account's.
func (s *Store) Pairing(id person.ID) (p Pairing, err error) {
	if p.Partner, err = s.Read().Partner(id); err != nil {
		return p, err
	}
	p.Requests, err = list(s.readers, func(r *PairRequest) []any { return []any{&r.From.ID, &r.From.Name, &r.Code, millis{&r.At}} },
		`SELECT id, name, code, at FROM pair_requests JOIN accounts ON id = account WHERE other = ? ORDER BY at`, id)
	return p, err
}

// Partner returns an account's partner, or the zero Named.
func (t Tx) Partner(id person.ID) (partner Named, err error) {
	err = t.q.get(`SELECT id, name FROM pairs JOIN accounts ON id = partner WHERE account = ?`, id).into(named(&partner)...)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return partner, err
}

// AskToPair stores a request in place of the account's last one. Like the others
// here, it returns the accounts whose Pairing may have changed.
func (s *Store) AskToPair(id person.ID, other Named, code string, now time.Time) (changed []person.ID, err error) {
	err = s.write(func(q *queries) (err error) {
		if err := cmp.Or(checkNotDeleted(q, id), (Tx{q}).CheckReachable(other, id)); err != nil {
			return err
		}
		waiting, err := one[int](q, `SELECT count(*) FROM pair_requests WHERE other = ? AND account != ?`, other.ID, id)
		if err == nil && waiting >= maxPairRequests {
			err = refuse.TooManyInvitations.About(other.Name)
		}
		if err == nil {
			changed, err = dropPairRequests(q, `account = ?`, id)
		}
		if err != nil {
			return err
		}
		changed = append(changed, other.ID)
		if err := q.exec(`INSERT INTO pair_requests (account, other, code, at) VALUES (?, ?, ?, ?)`, id, other.ID, code, millis{&now}); err != nil {
			return err
		}
		return addItem(q, other.ID, Item{Kind: ItemPair, Code: code, At: now, From: Named{ID: id}})
	})
	return changed, err
}

// DropPairRequest ends a request that the account made or got. It returns ErrNotFound for any other.
func (s *Store) DropPairRequest(id person.ID, code string) (from, to person.ID, err error) {
	err = s.write(func(q *queries) error {
		err := q.get(`DELETE FROM pair_requests WHERE code = ? AND ? IN (account, other) RETURNING account, other`, code, id).into(&from, &to)
		if err != nil {
			return err
		}
		return dropItem(q, to, code, ItemPair)
	})
	return from, to, err
}

// ForgetPairRequests drops those made before a time.
func (s *Store) ForgetPairRequests(before time.Time) (changed []person.ID, err error) {
	err = s.write(func(q *queries) (err error) {
		changed, err = dropPairRequests(q, `at < ?`, millis{&before})
		return err
	})
	return changed, err
}

// dropPairRequests returns who had been asked.
func dropPairRequests(q *queries, where string, args ...any) ([]person.ID, error) {
	err := q.exec(`DELETE FROM inbox WHERE kind = 'pair' AND (account, code) IN (SELECT other, code FROM pair_requests WHERE `+where+`)`, args...)
	if err != nil {
		return nil, err
	}
	return list(q, only[person.ID], `DELETE FROM pair_requests WHERE `+where+` RETURNING other`, args...)
}

// Pair makes two accounts partners, and ends the pairs that they were in. With
// the code of a request, that request must still stand.
func (s *Store) Pair(a, b Named, request string) (changed []person.ID, err error) {
	err = s.write(func(q *queries) (err error) {
		if err := errors.Join((Tx{q}).CheckReachable(b, a.ID), (Tx{q}).CheckReachable(a, 0)); err != nil {
			return err
		}
		if request != "" {
			if _, err := one[int](q, `SELECT 1 FROM pair_requests WHERE code = ?`, request); err != nil {
				return orRefusal(err, refuse.NoInvitation.About(b.Name))
			}
		}
		asked, errAsked := dropPairRequests(q, `account IN (?, ?)`, a.ID, b.ID)
		left, errLeft := unpair(q, a.ID, b.ID)
		changed = slices.Concat(asked, left, []person.ID{a.ID, b.ID})
		return errors.Join(errAsked, errLeft, q.exec(`INSERT INTO pairs (account, partner) VALUES (?1, ?2), (?2, ?1)`, a.ID, b.ID))
	})
	return changed, err
}

// Unpair ends an account's pair.
func (s *Store) Unpair(id person.ID) (changed []person.ID, err error) {
	err = s.write(func(q *queries) (err error) { changed, err = unpair(q, id, id); return err })
	return changed, err
}

// unpair ends the pairs that either is in.
func unpair(q *queries, a, b person.ID) ([]person.ID, error) {
	return list(q, only[person.ID], `DELETE FROM pairs WHERE account IN (?1, ?2) OR partner IN (?1, ?2) RETURNING account`, a, b)
}

// endPairing ends an account's pair, and the requests from and to it.
func endPairing(q *queries, id person.ID) ([]person.ID, error) {
	asked, errAsked := dropPairRequests(q, `account = ?1 OR other = ?1`, id)
	left, errLeft := unpair(q, id, id)
	return append(asked, left...), errors.Join(errAsked, errLeft)
}

// endPairingOf ends only what is between the two.
func endPairingOf(q *queries, a, b person.ID) error {
	_, err := dropPairRequests(q, `account IN (?1, ?2) AND other IN (?1, ?2)`, a, b)
	return errors.Join(err, q.exec(`DELETE FROM pairs WHERE account IN (?1, ?2) AND partner IN (?1, ?2)`, a, b))
}
