package account

import (
	"maps"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

const maxIgnored = 200

// Ignores reports whether the account has muted or blocked the other.
func (i *Info) Ignores(other person.ID) bool {
	_, ok := i.Ignored[other]
	return ok
}

// Blocks reports whether it has blocked them.
func (i *Info) Blocks(other person.ID) bool { return i.Ignored[other].Blocked }

// Blocked lists those whom it has blocked.
func (i *Info) Blocked() (ids []person.ID) {
	for id, other := range i.Ignored {
		if other.Blocked {
			ids = append(ids, id)
		}
	}
	return ids
}

// Ignore mutes or blocks somebody; the stronger of the two stands. It is stored
// between accounts, and otherwise lasts as long as the visit.
func (a *Account) Ignore(other store.Named, blocked bool) (p store.Parting, err error) {
	err = a.edit(func(info *Info) error {
		switch {
		case other.ID == a.ID:
			return refuse.Yourself
		case len(info.Ignored) >= maxIgnored && !info.Ignores(other.ID):
			return refuse.ListFull.About(strconv.Itoa(maxIgnored))
		}
		ignored := map[person.ID]store.Ignore{}
		maps.Copy(ignored, info.Ignored)
		ignored[other.ID] = store.Ignore{Named: other, Blocked: blocked || info.Blocks(other.ID)}
		return a.save(func(db *store.Store) (err error) {
			if other.ID.Stored() {
				p, err = db.Ignore(a.ID, other.ID, blocked)
			}
			return err
		}, func(info *Info) { info.Ignored = ignored })
	})
	return p, err
}

// Unignore undoes Ignore. It goes by the listed name first, as they may have left or changed it.
func (a *Account) Unignore(name string) error {
	return a.edit(func(info *Info) (err error) {
		var other store.Named
		for _, listed := range info.Ignored {
			if words.Skeleton(listed.Name) == words.Skeleton(name) {
				other = listed.Named
			}
		}
		if other.ID == 0 {
			if other, err = a.book.Find(name); err != nil {
				return err
			}
		}
		ignored := maps.Clone(info.Ignored)
		delete(ignored, other.ID)
		return a.save(func(db *store.Store) error { return db.Unignore(a.ID, other.ID) }, func(info *Info) { info.Ignored = ignored })
	})
}
