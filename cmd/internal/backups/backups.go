// Package backups takes a server's backups on a schedule and before a migration, and drops the old ones.
package backups

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"sync/atomic"
	"time"

	"tsuefa/lobby"
)

const (
	// longestWait is the longest sleep. It is short because the wall clock may jump, and it is also the time until a
	// failed backup is tried again.
	longestWait = 10 * time.Minute
	// stuckAfter is when a backup that has not ended counts as failing, as on a network disk that hangs.
	stuckAfter = time.Hour
)

// Keeper fills a folder with backups. It leaves alone what it has not written.
type Keeper struct {
	Data  string        // the server's folder
	Dir   string        // the backups' folder, made if missing
	Every time.Duration // at least a second; 0 takes none on a schedule
	Keep  *int          // how many of the newest to keep, and 0 for all; nil keeps some weekly and monthly ones too
	Log   *slog.Logger

	DiskSpace func(dir string) (lobby.DiskSpace, error)

	failures atomic.Int64
	expiry   map[string]time.Time // of the backups from before an upgrade, by path
}

// Run takes a backup whenever the last one is old enough, until the context ends.
// It reports the time of the last good one, and why the latest try has failed.
func (k *Keeper) Run(ctx context.Context, report func(last time.Time, failure error)) {
	if k.Every == 0 {
		k.recordFailure(nil)
	}
	failing := k.Failure() != nil // a failure from before the restart is tried again at once
	for {
		k.dropExpired()
		last := k.Last()
		if !failing {
			report(last, nil)
		}
		if k.Every > 0 && (failing || time.Since(last) >= k.Every) {
			err := k.takeScheduled(ctx, func(stuck error) { report(last, stuck) })
			if ctx.Err() != nil {
				return
			}
			failing, last = err != nil, k.Last()
			report(last, err)
		}
		wait := longestWait
		if due := time.Until(last.Add(k.Every)); due > 0 && !failing {
			wait = min(wait, due)
		} else if k.Every > 0 {
			wait = min(wait, k.Every)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

func (k *Keeper) takeScheduled(ctx context.Context, onStuck func(error)) (err error) {
	done := make(chan error, 1)
	go func() { done <- k.takeAndPrune(ctx) }()
	select {
	case err = <-done:
	case <-time.After(stuckAfter):
		stuck := fmt.Errorf("the backup into %s has not ended within an hour", k.Dir)
		k.recordFailure(stuck)
		onStuck(stuck)
		err = <-done
	}
	if err == nil || ctx.Err() == nil { // a shutdown is no failure
		k.recordFailure(err)
	}
	return err
}

func (k *Keeper) takeAndPrune(ctx context.Context) error {
	if err := k.makeDir(); err != nil {
		return err
	}
	if err := k.makeRoom(); err != nil {
		return err
	}
	if err := k.take(ctx, scheduledSeries); err != nil {
		return err
	}
	k.drop(surplus(k.droppable(), k.Keep))
	return nil
}

// BeforeMigration takes the backup that an older release can still open.
func (k *Keeper) BeforeMigration() error {
	err := k.makeDir()
	if err == nil {
		err = k.take(context.Background(), migrationSeries)
	}
	if err != nil {
		return fmt.Errorf("the database is upgraded only after a backup (choose its folder with --backup-dir): %w", err)
	}
	files := list(k.Dir, migrationSeries)
	k.drop(files[min(maxBeforeMigration, len(files)):])
	k.dropExpired()
	return nil
}

// Failures counts the scheduled backups that have failed since the start.
func (k *Keeper) Failures() int { return int(k.failures.Load()) }

func (k *Keeper) makeDir() error {
	if err := os.MkdirAll(k.Dir, 0o700); err != nil {
		return fmt.Errorf("cannot make the backups' folder: %w", lobby.ExplainDisk(k.Dir, err))
	}
	lobby.LeaveToOwner(k.Data, k.Dir)
	return nil
}

func (k *Keeper) take(ctx context.Context, series string) error {
	path := k.path(series, time.Now())
	for _, err := os.Lstat(path); err == nil; _, err = os.Lstat(path) { // as after two starts within a second
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
		path = k.path(series, time.Now())
	}
	if err := lobby.Backup(ctx, k.Data, path); err != nil {
		return err
	}
	k.Log.Info("backed up", "file", path)
	return nil
}
