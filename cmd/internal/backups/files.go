package backups

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby"
)

// A file is named after its series and its time. The series are pruned separately, so that daily backups do not
// replace the one that an older release can still open.
const (
	scheduledSeries = "tsuefa-"
	migrationSeries = "before-upgrade-"
	timeAndSuffix   = "20060102T150405Z.backup"
)

// DefaultDir is the backups' folder unless the host names another.
func DefaultDir(data string) string { return filepath.Join(data, "backups") }

// file is one backup. It gets its name only once it has been verified.
type file struct {
	path string
	at   time.Time
	size uint64
}

func (k *Keeper) path(series string, at time.Time) string {
	return filepath.Join(k.Dir, series+at.UTC().Format(timeAndSuffix))
}

// list returns a series, newest first. It leaves out files that are dated in the future: they would delay every new
// backup, and if the clock is wrong they must not be dropped.
func list(dir, series string) (files []file) {
	entries, _ := os.ReadDir(dir) // writing there reports what is wrong
	for _, entry := range slices.Backward(entries) {
		rest, inSeries := strings.CutPrefix(entry.Name(), series)
		at, err := time.Parse(timeAndSuffix, rest)
		if !inSeries || err != nil || at.After(time.Now()) {
			continue
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, file{filepath.Join(dir, entry.Name()), at, uint64(info.Size())})
		}
	}
	return files
}

// hasOwnKey reports whether a backup holds this server's host key. It returns an error for a file that is no backup.
func (k *Keeper) hasOwnKey(f file) (bool, error) {
	own, _ := os.ReadFile(filepath.Join(k.Data, lobby.HostKeyFile))
	saved, err := lobby.HostKeyInBackup(f.path)
	return err == nil && bytes.Equal(own, saved), err
}

// droppable lists the scheduled backups that this server may drop. A folder that the host has named may hold another server's too.
func (k *Keeper) droppable() []file {
	files := list(k.Dir, scheduledSeries)
	if k.Dir == DefaultDir(k.Data) {
		return files
	}
	return slices.DeleteFunc(files, func(f file) bool {
		own, err := k.hasOwnKey(f)
		return !own && (err == nil || errors.Is(err, os.ErrPermission))
	})
}

// Last returns when this server's newest scheduled backup was taken, or the zero time.
func (k *Keeper) Last() time.Time {
	for _, f := range list(k.Dir, scheduledSeries) {
		if own, _ := k.hasOwnKey(f); own {
			return f.at
		}
	}
	return time.Time{}
}

func (k *Keeper) drop(files []file) {
	for _, f := range files {
		if err := os.Remove(f.path); err == nil {
			k.Log.Info("dropped an old backup", "file", f.path)
		} else if !errors.Is(err, os.ErrNotExist) {
			k.Log.Warn("cannot drop an old backup", "error", err)
		}
	}
}
