package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tsuefa/lobby/internal/disk"
	"tsuefa/lobby/internal/store"
)

// ErrNotWhole says that what was to be restored is no backup, or only a part of one.
var ErrNotWhole = errors.New("not a whole tsuefa backup")

// Restore unpacks a backup into a data folder that has no database, or an
// emptied one. Host keys that are there must be the backup's own.
func Restore(ctx context.Context, dir string, backup io.Reader) error {
	return restoreFiles(ctx, dir, backup, func(work string) error {
		if _, err := store.Probe(dir); !errors.Is(err, store.ErrNoDatabase) {
			return inTheWay(filepath.Join(dir, store.File))
		}
		if err := placeHostKeys(work, dir); err != nil {
			return err
		}
		if err := markPrivate(work, dir); err != nil { // before the database, with which a server can start
			return err
		}
		// SQLite would apply the lost database's log to this one.
		for _, name := range []string{store.File, store.File + "-wal"} {
			if err := setAside(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
		disk.LeaveToOwner(dir, filepath.Join(dir, store.File+"-shm"))
		return renameAndSync(filepath.Join(work, store.File), filepath.Join(dir, store.File))
	})
}

// RestoreHostKeys takes from a backup only the host keys that a data folder has
// lost, and leaves its database as it is.
func RestoreHostKeys(ctx context.Context, dir string, backup io.Reader) error {
	return restoreFiles(ctx, dir, backup, func(work string) error { return placeHostKeys(work, dir) })
}

// restoreFiles locks the data folder, unpacks the backup into a temporary folder, and calls place with that folder.
func restoreFiles(ctx context.Context, dir string, backup io.Reader, place func(work string) error) error {
	lock, err := store.Lock(dir)
	if err != nil {
		return err
	}
	defer lock.Close()
	work, err := disk.NewScratch(dir, dir)
	if err != nil {
		return store.Explain(dir, err)
	}
	defer work.Remove()
	err = unpack(ctx, backup, work.Dir)
	_, ofAFile := errors.AsType[*fs.PathError](err)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("nothing was restored: %w", context.Cause(ctx))
	case err == nil:
		for _, name := range backedUp {
			disk.LeaveToOwner(dir, filepath.Join(work.Dir, name))
		}
		return store.Explain(dir, place(work.Dir))
	case ofAFile || errors.Is(err, store.ErrDiskFull) || errors.Is(err, store.ErrDisk):
		return fmt.Errorf("cannot unpack the backup: %w", store.Explain(dir, err))
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w: its database is damaged", ErrNotWhole)
	}
	return fmt.Errorf("%w: %w", ErrNotWhole, err)
}

// markPrivate creates PrivateFile if the backup is a private server's.
func markPrivate(work, dir string) error {
	mark := filepath.Join(work, PrivateFile)
	if !exists(mark) {
		return nil
	}
	return renameAndSync(mark, filepath.Join(dir, PrivateFile))
}

func placeHostKeys(work, dir string) error {
	var lost []string
	for _, name := range []string{HostKeyFile, RSAHostKeyFile} {
		saved, err := os.ReadFile(filepath.Join(work, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		path := filepath.Join(dir, name)
		if !exists(path) {
			lost = append(lost, name)
		} else if present, _ := os.ReadFile(path); !bytes.Equal(present, saved) {
			return inTheWay(path)
		}
		disk.LeaveToOwner(dir, path) // root may have copied it there
	}
	for _, name := range lost {
		if err := renameAndSync(filepath.Join(work, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func inTheWay(path string) error {
	return fmt.Errorf("%s already exists, and restore does not overwrite: move the folder away, or choose another with --data", path)
}

// setAside renames a file to its name with ".old", or removes it if it is empty.
func setAside(path string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		return os.Rename(path, path+".old")
	}
	return os.RemoveAll(path)
}
