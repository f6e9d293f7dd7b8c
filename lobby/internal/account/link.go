package account

import (
	"maps"
	"strconv"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// LinkLife is how long a code that links a key works.
const LinkLife = 10 * time.Minute

// link is a one-time code that adds a key to an account.
type link struct {
	account person.ID
	madeBy  string // a key; removing it ends the link
	expires time.Time
}

// NewLink returns a code in place of the account's last one.
func (a *Account) NewLink(key string) (string, error) {
	b := a.book
	switch keys, err := b.store.Keys(a.ID); {
	case err != nil:
		return "", err
	case len(keys) >= store.MaxKeys:
		return "", refuse.ListFull.About(strconv.Itoa(store.MaxKeys))
	}
	secret, now := code.NewSecret(), time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.links, func(_ string, k link) bool { return k.account == a.ID || !now.Before(k.expires) })
	b.links[code.Hash(secret)] = link{account: a.ID, madeBy: key, expires: now.Add(LinkLife)}
	return secret, nil
}

// Linked is what became of a key that was linked.
type Linked struct {
	To      person.ID
	Deleted bool // the account that it left had no other key
	store.Parting
}

// UseLink moves one of the account's keys to the account that made the code.
func (a *Account) UseLink(secret, key string, replace bool) (linked Linked, err error) {
	b, hash := a.book, code.Hash(secret)
	k, ok := b.takeLink(hash)
	if !ok {
		return linked, refuse.BadLink
	}
	err = a.edit(func(*Info) (err error) {
		if linked.To = k.account; linked.To == a.ID {
			return refuse.SameAccount
		}
		move := store.KeyMove{Key: key, From: a.ID, To: k.account, Voucher: k.madeBy, Replace: replace}
		if linked.Deleted, linked.Parting, err = b.store.MoveKey(move, time.Now()); err == nil && linked.Deleted {
			a.markDeleted()
		}
		return err
	})
	if err != nil {
		b.putLinkBack(hash, k)
	}
	return linked, err
}

// GiveUpKey carries out a grant of one of the account's keys to another.
func (a *Account) GiveUpKey(g store.Grant) (done store.Granted, err error) {
	err = a.edit(func(*Info) (err error) {
		if done, err = a.book.store.GrantKey(g, time.Now()); err == nil && done.Deleted {
			a.markDeleted()
		}
		return err
	})
	return done, err
}

func (b *Book) takeLink(hash string) (link, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	k := b.links[hash]
	delete(b.links, hash)
	return k, time.Now().Before(k.expires)
}

func (b *Book) putLinkBack(hash string, k link) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.links[hash] = k
}
