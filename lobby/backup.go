package lobby

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tsuefa/lobby/internal/store"
)

// RSAHostKeyFile is the name of the second host key in the data folder, for
// clients that cannot use the first. Backups include it.
const RSAHostKeyFile = "host_key_rsa"

// ErrNoDatabase says that a data folder's database is missing, or has been emptied.
var ErrNoDatabase = store.ErrNoDatabase

var hostKeyFiles = []string{HostKeyFile, RSAHostKeyFile}

// ProbeDatabase returns the reason why Open would not find a data folder's
// data, or nil. It is quick, changes nothing, and works while a server is using
// the folder.
func ProbeDatabase(dir string) error {
	_, err := store.Probe(dir)
	return aboutDatabase(dir, err)
}

// VerifyDatabase is ProbeDatabase, and then reads all of the database for damage.
func VerifyDatabase(dir string) error {
	if err := ProbeDatabase(dir); err != nil {
		return err
	}
	return aboutDatabase(dir, store.Verify(dir))
}

// ExplainDisk puts "the disk is full" before an error from the files of a
// folder, if that is its cause. Other errors, and nil, pass through.
func ExplainDisk(dir string, err error) error { return store.Explain(dir, err) }

func aboutDatabase(dir string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot open the database %s: %w", filepath.Join(dir, store.File), err)
	}
	return nil
}

// Backup writes a consistent copy of a data folder to a new file, also while a
// server is using the folder. The file appears only once it has been unpacked
// again and found sound. It holds secrets, so only its owner may read it.
func Backup(dir, file string) error {
	if exists(file) {
		return fmt.Errorf("%s already exists: choose another name, or remove it first", file)
	}
	switch err := backup(dir, file); {
	case errors.Is(err, ErrNoDatabase):
		return fmt.Errorf("no database to copy in %s (name the server's folder with --data): %w", dir, err)
	case errors.Is(err, store.ErrDamaged):
		return aboutDatabase(dir, err)
	case err != nil:
		return fmt.Errorf("cannot write the backup: %w", store.Explain(filepath.Dir(file), err))
	}
	return nil
}

func backup(dir, file string) error {
	// Beside the file, so that it appears whole or not at all.
	work, err := os.MkdirTemp(filepath.Dir(file), ".tsuefa-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := store.Copy(dir, work); err != nil {
		return err
	}
	database, archive := filepath.Join(work, store.File), filepath.Join(work, "archive")
	paths := []string{filepath.Join(dir, HostKeyFile), database}
	if rsa := filepath.Join(dir, RSAHostKeyFile); exists(rsa) {
		paths = append(paths, rsa)
	}
	if err := writeFile(archive, func(w io.Writer) error { return pack(w, paths) }); err != nil {
		return err
	}
	if err := os.Remove(database); err != nil {
		return err
	}
	if err := unpack(archive, work); err != nil {
		return err
	}
	return moveForGood(archive, file)
}

// Restore unpacks a backup into a data folder that has no database, or an
// emptied one. Host keys that are there must be the backup's own.
func Restore(dir, file string) error {
	return restoreFiles(dir, file, func(work string) error {
		if _, err := store.Probe(dir); !errors.Is(err, ErrNoDatabase) {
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
		return moveForGood(filepath.Join(work, store.File), filepath.Join(dir, store.File))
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
	for _, name := range hostKeyFiles {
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
		if err := moveForGood(filepath.Join(work, name), filepath.Join(dir, name)); err != nil {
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

// moveForGood renames a file, and waits until its new name is on the disk.
func moveForGood(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return store.SyncDir(filepath.Dir(to))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
