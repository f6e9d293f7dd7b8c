// Package backup checks a data folder, copies it to one file, and restores it from there.
package backup

import (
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

// The host keys' names in the data folder.
const (
	HostKeyFile    = "host_key"
	RSAHostKeyFile = "host_key_rsa"
)

// PrivateFile is an empty file in the data folder of a server that lets only listed keys in.
// A backup holds no settings, so it includes this file.
const PrivateFile = "private"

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
	return aboutDatabase(dir, store.Verify(context.Background(), dir))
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
func Write(ctx context.Context, dir, file string) error {
	if exists(file) {
		return fmt.Errorf("%s already exists: choose another name, or remove it first", file)
	}
	// Beside the file, so that it appears whole or not at all.
	work, err := prepare(ctx, dir, filepath.Dir(file))
	if err != nil {
		return err
	}
	defer work.Remove()
	archive := filepath.Join(work.Dir, archiveFile)
	disk.LeaveToOwner(dir, archive)
	if err := renameAndSync(archive, file); err != nil {
		return fmt.Errorf("cannot write the backup: %w", store.Explain(filepath.Dir(file), err))
	}
	return nil
}

// Room returns the most bytes that Write takes: a copy of the database, and its archive beside that.
func Room(dir string) (bytes uint64) {
	for _, name := range []string{store.File, store.File + "-wal"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			bytes += 2 * uint64(info.Size())
		}
	}
	return bytes
}

// Stream is a verified backup in a temporary file, for reading once.
type Stream struct {
	*os.File
	work *disk.Scratch
}

// NewStream is Write for a pipe. It works in the data folder, the one place that is sure to be writable.
func NewStream(ctx context.Context, dir string) (*Stream, error) {
	work, err := prepare(ctx, dir, dir)
	if err != nil {
		return nil, err
	}
	defer work.Remove() // at once, so that a process that is killed while the pipe waits leaves nothing
	file, err := os.Open(filepath.Join(work.Dir, archiveFile))
	if err != nil {
		return nil, err
	}
	return &Stream{file, work}, nil
}

// Close also removes the file where an open one cannot be removed, as on Windows.
func (s *Stream) Close() error {
	defer s.work.Remove()
	return s.File.Close()
}

const archiveFile = "archive"

// prepare returns a new folder under parent, with a verified backup in its archiveFile.
func prepare(ctx context.Context, dir, parent string) (*disk.Scratch, error) {
	_, err := store.Probe(dir)
	if errors.Is(err, store.ErrNoDatabase) {
		return nil, fmt.Errorf("no database to copy in %s (name the server's folder with --data): %w", dir, err)
	}
	work, err := disk.NewScratch(dir, parent)
	if err == nil {
		if err = packAndVerify(ctx, dir, work.Dir); err == nil {
			return work, nil
		}
		work.Remove()
	}
	switch {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("the backup was cut short: %w", context.Cause(ctx))
	case errors.Is(err, store.ErrDamaged):
		return nil, aboutDatabase(dir, err)
	}
	return nil, fmt.Errorf("cannot write the backup: %w", store.Explain(parent, err))
}

func packAndVerify(ctx context.Context, dir, work string) error {
	if err := store.Copy(ctx, dir, work); err != nil {
		return err
	}
	database, archive := filepath.Join(work, store.File), filepath.Join(work, archiveFile)
	paths := []string{filepath.Join(dir, HostKeyFile), database}
	for _, name := range []string{RSAHostKeyFile, PrivateFile} {
		if path := filepath.Join(dir, name); exists(path) {
			paths = append(paths, path)
		}
	}
	if err := writeFile(archive, func(w io.Writer) error { return pack(ctx, w, paths) }); err != nil {
		return err
	}
	if err := os.Remove(database); err != nil {
		return err
	}
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	return unpack(ctx, file, work)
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
