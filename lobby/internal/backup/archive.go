package backup

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tsuefa/lobby/internal/store"
)

// A backup is a gzipped tar archive of these files, in this order. It may lack
// those after the database, and the first release reads no further than that.
var backedUp = []string{HostKeyFile, store.File, RSAHostKeyFile, PrivateFile}

func pack(ctx context.Context, w io.Writer, paths []string) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	for _, path := range paths {
		if err := packFile(ctx, archive, path); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return zipped.Close()
}

func packFile(ctx context.Context, archive *tar.Writer, path string) error {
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
	_, err = io.Copy(archive, interruptible{ctx, file})
	return err
}

// unpack writes a backup's files into a folder, and verifies the database.
func unpack(ctx context.Context, backup io.Reader, dir string) error {
	zipped, err := gzip.NewReader(interruptible{ctx, backup})
	if err != nil {
		return err
	}
	archive := tar.NewReader(zipped)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if !slices.Contains(backedUp, header.Name) { // from a later release
			continue
		}
		err = writeFile(filepath.Join(dir, header.Name), func(w io.Writer) error {
			_, err := io.Copy(w, archive)
			return err
		})
		if err != nil {
			return err
		}
	}
	if _, err := io.Copy(io.Discard, zipped); err != nil { // gzip checks its sum at the very end
		return err
	}
	if !exists(filepath.Join(dir, HostKeyFile)) {
		return errors.New("it lacks " + HostKeyFile)
	}
	return store.Verify(ctx, dir)
}

// HostKeyIn returns the first file of a backup, by which its server is known.
func HostKeyIn(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	zipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	archive := tar.NewReader(zipped)
	if _, err := archive.Next(); err != nil {
		return nil, err
	}
	const longestKey = 64 << 10
	return io.ReadAll(io.LimitReader(archive, longestKey))
}

// interruptible stops reading when its context ends.
type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// writeFile makes a new private file, and waits until it is on the disk.
func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}
