// Package backups takes a server's backups on a schedule, and before a migration.
package backups

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"tsuefa/lobby"
)

// A file is named after its series and its time. The series are kept apart, so
// that a week of daily backups does not push out the way back to an old release.
const (
	scheduled       = "tsuefa-"
	beforeMigration = "before-upgrade-"
	timeAndSuffix   = "20060102T150405Z.backup"
)

// retry is the longest wait after a failure.
const retry = 10 * time.Minute

// Keeper fills a folder with backups. It leaves alone what it has not written.
type Keeper struct {
	Data  string        // the server's folder
	Dir   string        // the backups' folder, made if missing
	Every time.Duration // at least a second
	Keep  int           // of each series; 0 keeps all
	Log   *slog.Logger

	failures atomic.Int64
}

// Run takes a backup whenever the last one is old enough, until the context ends.
func (k *Keeper) Run(ctx context.Context) {
	for {
		wait := min(k.Every, retry)
		if last := k.Last(); time.Since(last) < k.Every {
			wait = min(wait, time.Until(last.Add(k.Every))) // and look again: the machine may sleep
		} else if err := k.take(scheduled); err != nil {
			k.failures.Add(1)
			k.Log.Error("the scheduled backup failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// BeforeMigration takes the backup that an older release can still open.
func (k *Keeper) BeforeMigration() error {
	if err := k.take(beforeMigration); err != nil {
		return fmt.Errorf("the database is upgraded only after a backup (choose its folder with --backup-dir): %w", err)
	}
	return nil
}

// Last returns when the newest scheduled backup was taken, or the zero time.
// A file gets its name only once it has been verified.
func (k *Keeper) Last() time.Time {
	if times := k.list(scheduled); len(times) > 0 {
		return times[len(times)-1]
	}
	return time.Time{}
}

// Failures counts the scheduled backups that have failed since the start.
func (k *Keeper) Failures() int { return int(k.failures.Load()) }

func (k *Keeper) take(series string) error {
	if err := os.MkdirAll(k.Dir, 0o700); err != nil {
		return lobby.ExplainDisk(k.Dir, err)
	}
	lobby.LeaveToOwner(k.Data, k.Dir)
	at := time.Now()
	if _, err := os.Stat(k.path(series, at)); err == nil { // a second start within the second
		return nil
	}
	if err := lobby.Backup(context.Background(), k.Data, k.path(series, at)); err != nil {
		return err
	}
	k.Log.Info("backed up", "file", k.path(series, at))
	for times := k.list(series); k.Keep > 0 && len(times) > k.Keep; times = times[1:] {
		if err := os.Remove(k.path(series, times[0])); err != nil && !errors.Is(err, os.ErrNotExist) {
			k.Log.Warn("cannot drop an old backup", "error", err)
		}
	}
	return nil
}

func (k *Keeper) path(series string, at time.Time) string {
	return filepath.Join(k.Dir, series+at.UTC().Format(timeAndSuffix))
}

// list returns the times of a series, oldest first. It leaves out those that a
// wrong clock has put into the future, which would hold up all others.
func (k *Keeper) list(series string) (times []time.Time) {
	entries, _ := os.ReadDir(k.Dir) // writing there reports what is wrong
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), series)
		if at, err := time.Parse(timeAndSuffix, rest); ours && err == nil && !at.After(time.Now()) {
			times = append(times, at)
		}
	}
	return times
}
