package account

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

const (
	maxSettings   = 24
	maxFormations = 9
)

var settingForm = regexp.MustCompile(`^[\w.+-]{0,32}$`)

// Account is one person, over all their connections. It is safe for concurrent
// use, and any method but Info and Release may wait for the disk.
type Account struct {
	ID        person.ID
	TokenHash string // a guest's

	book    *Book
	editing lock.Mutex // one change at a time, held through its write
	deleted bool       // guarded by editing
	reading lock.Mutex // held while info is replaced, and never through a write
	info    atomic.Pointer[Info]
}

// Info is an account at one moment. It never changes.
type Info struct {
	Name       string
	Bot        bool // has played through the bot protocol
	Created    time.Time
	Settings   map[string]string
	Formations []engine.Formation
	Standings  store.Standings
	Ignored    map[person.ID]store.Ignore
	store.Pairing
}

// Info returns the latest.
func (a *Account) Info() *Info { return a.info.Load() }

func infoOf(stored store.Account) *Info {
	info := &Info{Name: stored.Name, Bot: stored.Bot, Created: stored.Created, Settings: stored.Settings, Standings: stored.Standings}
	for _, letters := range stored.Formations {
		if f, err := engine.ParseFormation(letters); err == nil {
			info.Formations = append(info.Formations, f)
		}
	}
	for _, other := range stored.Ignores {
		if info.Ignored == nil {
			info.Ignored = map[person.ID]store.Ignore{}
		}
		info.Ignored[other.ID] = other
	}
	return info
}

// HasPlayed reports whether the account has won, drawn or lost a match.
func (i *Info) HasPlayed() bool {
	return slices.ContainsFunc(i.Standings[:], func(s store.Standing) bool { return s.Wins+s.Draws+s.Losses > 0 })
}

// edit runs one change at a time.
func (a *Account) edit(f func(*Info) error) error {
	a.editing.Lock()
	defer a.editing.Unlock()
	if a.deleted {
		return refuse.Deleted
	}
	return f(a.Info())
}

// update replaces the Info with a changed copy.
func (a *Account) update(change func(*Info) error) error {
	a.reading.Lock()
	defer a.reading.Unlock()
	if a.Info() == nil { // it has yet to be loaded
		return nil
	}
	next := *a.Info()
	err := change(&next)
	if err == nil {
		a.info.Store(&next)
	}
	return err
}

// save writes, and then shows what it wrote. A guest has nothing to write.
func (a *Account) save(write func(*store.Store) error, show func(*Info)) error {
	if a.ID.Stored() {
		if err := write(a.book.store); err != nil {
			return err
		}
	}
	return a.update(func(info *Info) error { show(info); return nil })
}

// Set keeps a front end's setting. Without a value it drops it.
func (a *Account) Set(key, value string) error {
	if !settingForm.MatchString(key) || !settingForm.MatchString(value) {
		return refuse.BadSetting
	}
	return a.edit(func(info *Info) error {
		settings := map[string]string{}
		maps.Copy(settings, info.Settings)
		if settings[key] = value; value == "" {
			delete(settings, key)
		}
		if len(settings) > maxSettings {
			return refuse.ListFull.About(strconv.Itoa(maxSettings))
		}
		return a.save(func(db *store.Store) error { return db.SaveSettings(a.ID, settings) }, func(info *Info) { info.Settings = settings })
	})
}

// KeepFormation saves a formation, or drops it.
func (a *Account) KeepFormation(formation engine.Formation, keep bool) error {
	if a.ID.Guest() {
		return refuse.Guest
	}
	return a.edit(func(info *Info) error {
		all := slices.DeleteFunc(slices.Clone(info.Formations), func(f engine.Formation) bool { return f == formation })
		if keep {
			all = append(all, formation)
		}
		if len(all) > maxFormations {
			return refuse.ListFull.About(strconv.Itoa(maxFormations))
		}
		return a.save(func(db *store.Store) error { return db.SaveFormations(a.ID, all) }, func(info *Info) { info.Formations = all })
	})
}

// Delete forgets a stored account.
func (a *Account) Delete() (p store.Parting, err error) {
	err = a.edit(func(*Info) (err error) {
		if p, err = a.book.store.DeleteAccount(a.ID); err == nil {
			a.markDeleted()
		}
		return err
	})
	return p, err
}

func (a *Account) markDeleted() {
	a.deleted = true
	a.book.releaseName(a, a.Info().Name)
	_ = a.update(func(info *Info) error { *info = Info{Name: DeletedName}; return nil })
}
