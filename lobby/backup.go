package lobby

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tsuefa/lobby/internal/store"
)

// A backup is a gzipped tar archive of these files.
var backedUp = []string{HostKeyFile, store.File}

// Backup writes a consistent copy of a data folder to a new file, also while a
// server is using the folder. The file holds secrets, so only its owner may read it.
func Backup(dir, file string) error {
	if exists(file) {
		return fmt.Errorf("%s already exists: choose another name, or remove it first", file)
	}
	// Beside the file, so that it appears whole or not at all.
	work, err := os.MkdirTemp(filepath.Dir(file), ".tsuefa-backup-")
	if err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	defer os.RemoveAll(work)
	database, archive := filepath.Join(work, store.File), filepath.Join(work, "archive")
	if err := store.Copy(dir, database); err != nil {
		return err
	}
	err = writeFile(archive, func(w io.Writer) error { return pack(w, filepath.Join(dir, HostKeyFile), database) })
	if err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	return os.Rename(archive, file)
}

// Restore unpacks a backup into a data folder that has no database and no host key.
func Restore(dir, file string) error {
	archive, err := os.Open(file)
	if err != nil {
		return fmt.Errorf("cannot read the backup: %w", err)
	}
	defer archive.Close()
	lock, err := store.Lock(dir)
	if err != nil {
		return err
	}
	defer lock.Close()
	for _, name := range slices.Concat(backedUp, []string{store.File + "-wal"}) {
		if path := filepath.Join(dir, name); exists(path) {
			return fmt.Errorf("%s already exists, and restore does not overwrite: move the folder away, or choose another with --data", path)
		}
	}
	work, err := os.MkdirTemp(dir, ".restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err = unpack(archive, work); err == nil {
		err = store.Verify(filepath.Join(work, store.File))
	}
	if err != nil {
		return fmt.Errorf("%s is not a whole tsuefa backup: %w", file, err)
	}
	for _, name := range backedUp {
		if err := os.Rename(filepath.Join(work, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func pack(w io.Writer, paths ...string) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	for _, path := range paths {
		if err := packFile(archive, path); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func packFile(archive *tar.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: info.Name(), Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

func unpack(r io.Reader, dir string) error {
	zipped, err := gzip.NewReader(r)
	if err != nil {
		return err
	}
	archive := tar.NewReader(zipped)
	for _, name := range backedUp {
		header, err := archive.Next()
		if err != nil {
			return err
		}
		if header.Name != name {
			return fmt.Errorf("it lacks %s", name)
		}
		err = writeFile(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := io.Copy(w, archive)
			return err
		})
		if err != nil {
			return err
		}
	}
	_, err = io.Copy(io.Discard, zipped) // gzip checks its sum at the very end
	return err
}

// writeFile makes a new private file, and waits until it is on the disk.
func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
