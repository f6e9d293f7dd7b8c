package account

import (
	"errors"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// DeletedName stands for a deleted account's.
const DeletedName = words.Anonymous

// Guests' names are only in memory, and accounts' may be only in the store. So a
// name is claimed in memory first, and then checked against the store.

// withName claims a name for a while take tries to make it a's. The claim
// stays if a has the name afterwards.
func (b *Book) withName(a *Account, name string, take func() error) error {
	if !b.claimName(a, name) {
		return refuse.NameTaken.About(name)
	}
	defer func() {
		if !a.called(name) {
			b.releaseName(a, name)
		}
	}()
	return take()
}

// withFreeName offers take names for a newcomer until one is free.
func (b *Book) withFreeName(a *Account, user string, take func(name string) error) error {
	for attempt := 0; ; attempt++ {
		name := words.Suggest(user, attempt)
		if err := b.withName(a, name, func() error { return take(name) }); !errors.Is(err, refuse.NameTaken) {
			return err
		}
	}
}

func (a *Account) called(name string) bool {
	info := a.Info()
	return info != nil && words.Skeleton(info.Name) == words.Skeleton(name)
}

func (b *Book) claimName(a *Account, name string) bool {
	skeleton := words.Skeleton(name)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.names[skeleton] == nil {
		b.names[skeleton] = a
	}
	return b.names[skeleton] == a
}

func (b *Book) releaseName(a *Account, name string) {
	skeleton := words.Skeleton(name)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.names[skeleton] == a {
		delete(b.names, skeleton)
	}
}

// keepName lists a name that the store has given, over any claim that is bound to fail.
func (b *Book) keepName(a *Account) {
	skeleton := words.Skeleton(a.Info().Name)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.names[skeleton] = a
}

func (b *Book) checkNotStored(name string) error {
	switch _, err := b.store.AccountByName(name); {
	case err == nil:
		return refuse.NameTaken.About(name)
	case !errors.Is(err, store.ErrNotFound):
		return err
	}
	return nil
}

// Rename gives the account another name, which is then in its Info.
func (a *Account) Rename(wanted string) error {
	b, name := a.book, words.Compose(wanted)
	switch {
	case !words.IsName(name):
		return refuse.BadName
	case words.Reserved(name):
		return refuse.NameTaken.About(name)
	}
	return a.edit(func(old *Info) error {
		err := b.withName(a, name, func() error {
			if a.ID.Guest() {
				if err := b.checkNotStored(name); err != nil {
					return err
				}
			}
			return a.save(func(db *store.Store) error { return db.Rename(a.ID, name) }, func(info *Info) { info.Name = name })
		})
		if !a.called(old.Name) {
			b.releaseName(a, old.Name)
		}
		return err
	})
}

// InMemory returns who has a name, among the accounts that are held. It never waits.
func (b *Book) InMemory(name string) person.ID {
	skeleton := words.Skeleton(name)
	b.mu.Lock()
	defer b.mu.Unlock()
	if a := b.names[skeleton]; a != nil && a.called(name) {
		return a.ID
	}
	return 0
}

// Find returns who has a name, or one that looks like it.
func (b *Book) Find(name string) (store.Named, error) {
	if a := b.accounts.Get(b.InMemory(name)); a != nil && a.Info() != nil {
		return store.Named{ID: a.ID, Name: a.Info().Name}, nil
	}
	found, err := b.store.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.UnknownName.About(name)
	}
	return found, err
}

// FindStored is Find for an account, and returns all that is stored with it.
func (b *Book) FindStored(name string) (a store.Account, err error) {
	found, err := b.store.AccountByName(name)
	if err == nil {
		a, err = b.store.Account(found.ID)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.UnknownName.About(name)
	}
	return a, err
}
