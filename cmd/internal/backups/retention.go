package backups

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"tsuefa/lobby"
)

// periods say what is kept by default: the newest backup of each of the last count periods. Only periods that have a
// backup are counted, so a long stop or a jump of the clock does not expire all backups at once.
var periods = []struct {
	count int
	name  func(time.Time) string
}{
	{7, func(t time.Time) string { return t.Format(time.DateTime) }}, // each backup is one of its own
	{7, func(t time.Time) string { return t.Format(time.DateOnly) }},
	{5, func(t time.Time) string { return fmt.Sprint(t.ISOWeek()) }},
	{4, func(t time.Time) string { return t.Format("2006-01") }},
}

const (
	// A backup from before an upgrade holds accounts that have been deleted since.
	keepBeforeMigration = 30 * 24 * time.Hour
	// A server whose upgrade fails takes one at every restart.
	maxBeforeMigration = 7
	// minKept are never dropped to make room.
	minKept = 2
)

// surplus returns those of the files, which are newest first, that are not to be kept.
func surplus(files []file, keep *int) (dropped []file) {
	switch {
	case keep == nil:
	case *keep == 0:
		return nil
	default:
		return files[min(*keep, len(files)):]
	}
	kept := make([]bool, len(files))
	for _, period := range periods {
		seen := map[string]bool{}
		for i, f := range files {
			if name := period.name(f.at); !seen[name] && len(seen) < period.count {
				seen[name], kept[i] = true, true
			}
		}
	}
	for i, f := range files {
		if !kept[i] {
			dropped = append(dropped, f)
		}
	}
	return dropped
}

// dropExpired drops the backups from before an upgrade once they are old enough. It reads the wall clock only when it
// first sees a file, and then counts on the monotonic clock. So a jump of the clock cannot expire one early.
func (k *Keeper) dropExpired() {
	if k.expiry == nil {
		k.expiry = map[string]time.Time{}
	}
	files := list(k.Dir, migrationSeries)
	if k.Dir != DefaultDir(k.Data) { // the host may have named a folder after the upgrade
		files = append(files, list(DefaultDir(k.Data), migrationSeries)...)
	}
	for _, f := range files {
		if _, seen := k.expiry[f.path]; !seen {
			k.expiry[f.path] = time.Now().Add(keepBeforeMigration - time.Since(f.at))
		}
		if time.Now().After(k.expiry[f.path]) {
			k.drop([]file{f})
		}
	}
}

// makeRoom returns nil if a backup leaves the disk its reserve. Unless the host has said
// how many to keep, the oldest backups make way, but only if that is enough.
func (k *Keeper) makeRoom() error {
	space, _ := k.DiskSpace(k.Dir)
	if space.Total == 0 { // the file system does not tell
		return nil
	}
	needed, free := lobby.RoomForBackup(k.Data)+space.Reserve(), space.Free
	if free >= needed {
		return nil
	}
	files := k.droppable()
	for i := len(files) - 1; k.Keep == nil && i >= minKept; i-- {
		if free += files[i].size; free >= needed {
			if err := lobby.VerifyDatabase(k.Data); err != nil { // with a damaged database, the old backups are the only good copies
				return err
			}
			k.drop(files[i:])
			return nil
		}
	}
	return fmt.Errorf("the disk is too full: a backup needs %s free in %s, and there are %s", humanize.Bytes(needed), k.Dir, humanize.Bytes(space.Free))
}
