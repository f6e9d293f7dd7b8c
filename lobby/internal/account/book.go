// Package account says who somebody is: their keys, name, settings, partner,
// whom they ignore, and the sanctions against them. A guest has an Account too,
// which lasts only while it is held.
package account

import (
	"errors"
	"sync"
	"time"

	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// ErrNotCreated says that a new key got no account, because the disk fails.
var ErrNotCreated = errors.New("the account could not be stored")

// Book has each account in memory at most once, for as long as somebody holds
// it. It is safe for concurrent use.
type Book struct {
	store    *store.Store
	accounts cache.Held[person.ID, *Account]

	mu    sync.Mutex          // held around no call that can wait
	names map[string]*Account // by skeleton: those in use in memory, or about to be
	links map[string]link     // by the code's hash
}

// NewBook loads nothing.
func NewBook(db *store.Store) *Book {
	return &Book{store: db, names: map[string]*Account{}, links: map[string]link{}}
}

// SignIn returns the account that a key opens, and makes one for a new key. Like
// all that return an Account, it holds it until Release.
func (b *Book) SignIn(key, user, address string) (*Account, error) {
	id, err := b.store.AccountByKey(key)
	if errors.Is(err, store.ErrNotFound) {
		err = b.withFreeName(&Account{}, user, func(name string) (err error) {
			id, err = b.store.CreateAccount(key, name, address, time.Now())
			return err
		})
		if err != nil {
			return nil, errors.Join(ErrNotCreated, err)
		}
	} else if err == nil {
		b.store.NoteVisit(id, address, time.Now())
	}
	if err != nil {
		return nil, err
	}
	return b.Open(id)
}

// Open returns a stored account or a guest who is in memory, or else store.ErrNotFound.
func (b *Book) Open(id person.ID) (*Account, error) {
	return b.hold(id, "", func(a *Account) error {
		stored, err := b.store.Account(id)
		if err != nil {
			return err
		}
		info := infoOf(stored)
		if info.Pairing, err = b.store.Pairing(id); err == nil {
			a.info.Store(info)
			b.keepName(a)
		}
		return err
	})
}

// NewGuest returns a guest, and the token by which they can come back.
func (b *Book) NewGuest(user string) (guest *Account, token string, err error) {
	token = code.NewSecret()
	guest, err = b.Guest(code.Hash(token), user)
	return guest, token, err
}

// Guest returns the guest with a token. One who is not in memory gets the name, or the next that is free.
func (b *Book) Guest(tokenHash, name string) (*Account, error) {
	return b.hold(person.OfGuest(tokenHash), tokenHash, func(a *Account) error {
		return b.withFreeName(a, name, func(name string) error {
			err := b.checkNotStored(name)
			if err == nil {
				a.info.Store(&Info{Name: name})
			}
			return err
		})
	})
}

// hold puts the account in the book before it is loaded, so that a Refresh meanwhile is not missed.
func (b *Book) hold(id person.ID, tokenHash string, load func(*Account) error) (*Account, error) {
	a := b.accounts.Hold(id, func() *Account { return &Account{ID: id, TokenHash: tokenHash, book: b} })
	a.reading.Lock()
	defer a.reading.Unlock()
	if a.Info() == nil {
		if err := load(a); err != nil {
			a.Release()
			return nil, err
		}
	}
	return a, nil
}

// Release ends a hold. It never waits.
func (a *Account) Release() {
	b := a.book
	b.mu.Lock() // so that a guest who is back at once finds their name free
	defer b.mu.Unlock()
	if b.accounts.Release(a.ID); !b.accounts.Drop(a.ID) {
		return
	}
	if info := a.Info(); info != nil && b.names[words.Skeleton(info.Name)] == a {
		delete(b.names, words.Skeleton(info.Name))
	}
}

// Len counts the accounts in memory.
func (b *Book) Len() int { return b.accounts.Len() }

// Refresh reads again what others can change of these accounts: standings, the mark of a bot, and pairing.
func (b *Book) Refresh(ids ...person.ID) (err error) {
	for _, id := range ids {
		if a := b.accounts.Get(id); a != nil && id.Stored() {
			err = errors.Join(err, a.update(func(info *Info) (err error) {
				if info.Standings, err = b.store.Standings(id); err == nil {
					info.Bot, err = b.store.IsBot(id)
				}
				if err == nil {
					info.Pairing, err = b.store.Pairing(id)
				}
				return err
			}))
		}
	}
	return err
}
