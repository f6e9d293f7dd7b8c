package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"tsuefa/lobby/internal/disk"
)

// Lock makes the data folder if it is missing, and keeps other servers out of it.
func Lock(dir string) (*flock.Flock, error) {
	if err := makeDir(dir); err != nil {
		return nil, fmt.Errorf("cannot make the data folder (choose another with --data): %w", Explain(dir, err))
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	switch ok, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot write in the data folder (check its owner, or choose another with --data): %w", Explain(dir, err))
	case !ok:
		return nil, fmt.Errorf("another tsuefa server is already using the data folder %s: stop it, or choose another folder with --data", dir)
	}
	disk.LeaveToOwner(dir, lock.Path())
	return lock, nil
}

// makeDir makes a folder that only its owner can read. It syncs the parents, so that the folder survives a power cut.
func makeDir(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	path, err := filepath.Abs(dir)
	for parent := filepath.Dir(path); err == nil && parent != path; path, parent = parent, filepath.Dir(parent) {
		_ = SyncDir(parent) // this may fail for a parent that belongs to somebody else
	}
	return err
}

// SyncDir waits until a folder's entries are on the disk. It does nothing where the system cannot sync a folder.
func SyncDir(dir string) error {
	folder, err := os.Open(dir)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
