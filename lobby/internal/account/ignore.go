package account

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

const maxIgnored = 200

// Ignore is somebody whom an account has muted or blocked.
type Ignore struct {
	Blocked   bool
	Since     time.Time // of the block; zero for one of an earlier format
	GuestName string    // names a guest in the list after they have gone
}

// Ignores reports whether the account has muted or blocked the other.
func (a *Account) Ignores(other person.ID) bool {
	_, ignored := a.Ignored[other]
	return ignored
}

// Blocks reports whether it has blocked them.
func (a *Account) Blocks(other person.ID) bool { return a.Ignored[other].Blocked }

// Blocked lists those whom it has blocked.
func (a *Account) Blocked() (ids []person.ID) {
	for id, other := range a.Ignored {
		if other.Blocked {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Ignore mutes or blocks somebody. Muting does not undo a block.
func (a *Account) Ignore(other person.Named, blocked bool, now time.Time) error {
	switch {
	case other.ID == a.ID:
		return refuse.Yourself
	case len(a.Ignored) >= maxIgnored && !a.Ignores(other.ID):
		return refuse.ListFull.About(strconv.Itoa(maxIgnored))
	}
	entry := a.Ignored[other.ID]
	if blocked && !entry.Blocked {
		entry.Blocked, entry.Since = true, now.Truncate(time.Millisecond) // stored times are no finer
	}
	if other.ID.Guest() {
		entry.GuestName = other.Name
	}
	ignored := map[person.ID]Ignore{}
	maps.Copy(ignored, a.Ignored)
	ignored[other.ID] = entry
	a.Ignored = ignored
	return nil
}

// Unignore undoes Ignore.
func (a *Account) Unignore(other person.ID) {
	a.Ignored = maps.Clone(a.Ignored)
	delete(a.Ignored, other)
}
