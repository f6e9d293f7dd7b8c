package backup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tsuefa/lobby/internal/store"
)

// Restore unpacks a backup into a data folder that has no database, or an
// emptied one. Host keys that are there must be the backup's own.
func Restore(dir, file string) error {
	return restoreFiles(dir, file, func(work string) error {
		if _, err := store.Probe(dir); !errors.Is(err, store.ErrNoDatabase) {
			return inTheWay(filepath.Join(dir, store.File))
		}
		if err := placeHostKeys(work, dir); err != nil {
			return err
		}
		// SQLite would apply the lost database's log to this one.
		for _, name := range []string{store.File, store.File + "-wal"} {
			if err := setAside(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
		return renameAndSync(filepath.Join(work, store.File), filepath.Join(dir, store.File))
	})
}

// RestoreHostKeys takes from a backup only the host keys that a data folder has
// lost, and leaves its database as it is.
func RestoreHostKeys(dir, file string) error {
	return restoreFiles(dir, file, func(work string) error { return placeHostKeys(work, dir) })
}

// restoreFiles locks the data folder, and lends a folder with the backup's files.
func restoreFiles(dir, file string, place func(work string) error) error {
	if _, err := os.Stat(file); err != nil {
		return fmt.Errorf("cannot read the backup: %w", err)
	}
	lock, err := store.Lock(dir)
	if err != nil {
		return err
	}
	defer lock.Close()
	work, err := os.MkdirTemp(dir, ".restore-")
	if err != nil {
		return store.Explain(dir, err)
	}
	defer os.RemoveAll(work)
	err = unpack(file, work)
	_, ofAFile := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return store.Explain(dir, place(work))
	case ofAFile || errors.Is(err, store.ErrDiskFull) || errors.Is(err, store.ErrDisk):
		return fmt.Errorf("cannot unpack the backup: %w", store.Explain(dir, err))
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%s is not a whole tsuefa backup: its database is damaged", file)
	}
	return fmt.Errorf("%s is not a whole tsuefa backup: %w", file, err)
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

// setAside frees a name, and keeps whatever was under it.
func setAside(path string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		return os.Rename(path, path+".old")
	}
	return os.RemoveAll(path)
}
