// Package backup checks a data folder, copies it to one file, and restores it from there.
package backup

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tsuefa/lobby/internal/store"
)

// The host keys' names in the data folder.
const (
	HostKeyFile    = "host_key"
	RSAHostKeyFile = "host_key_rsa"
)

// Probe returns the reason why a server would not find a data folder's
// data, or nil. It is quick, changes nothing, and works while a server is using
// the folder.
func Probe(dir string) error {
	_, err := store.Probe(dir)
	return aboutDatabase(dir, err)
}

// Verify is Probe, and then reads all of the database for damage.
func Verify(dir string) error {
	if err := Probe(dir); err != nil {
		return err
	}
	return aboutDatabase(dir, store.Verify(dir))
}

func aboutDatabase(dir string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot open the database %s: %w", filepath.Join(dir, store.File), err)
	}
	return nil
}

// Write makes a consistent copy of a data folder to a new file, also while a
// server is using the folder. The file appears only once it has been unpacked
// again and found sound. It holds secrets, so only its owner may read it.
func Write(dir, file string) error {
	if exists(file) {
		return fmt.Errorf("%s already exists: choose another name, or remove it first", file)
	}
	switch err := write(dir, file); {
	case errors.Is(err, store.ErrNoDatabase):
		return fmt.Errorf("no database to copy in %s (name the server's folder with --data): %w", dir, err)
	case errors.Is(err, store.ErrDamaged):
		return aboutDatabase(dir, err)
	case err != nil:
		return fmt.Errorf("cannot write the backup: %w", store.Explain(filepath.Dir(file), err))
	}
	return nil
}

func write(dir, file string) error {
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
	return renameAndSync(archive, file)
}

// renameAndSync renames a file, and waits until its new name is on the disk.
func renameAndSync(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return store.SyncDir(filepath.Dir(to))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
