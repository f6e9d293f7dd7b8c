package keylist

import (
	"log/slog"
	"os"
	"sync"
)

// File is a list that is read again whenever it has changed. A bad line is
// logged and skipped, so that one typo locks nobody else out.
type File struct {
	path string
	log  *slog.Logger

	mu   sync.Mutex
	read os.FileInfo // the file as it was then; nil if it was missing
	keys List
}

// Follow reads a file for the first time.
func Follow(path string, log *slog.Logger) (*File, error) {
	f := &File{path: path, log: log}
	f.read, _ = os.Stat(path) // reading reports the same error
	return f, f.load()
}

// List returns the keys that the file has now.
func (f *File) List() List {
	f.mu.Lock()
	defer f.mu.Unlock()
	if now, _ := os.Stat(f.path); !unchanged(f.read, now) {
		f.read = now
		if err := f.load(); err != nil {
			f.log.Warn("cannot read the authorized keys", "error", err)
		}
	}
	return f.keys
}

func (f *File) load() error {
	keys, bad, err := Read(f.path)
	for _, line := range bad {
		f.log.Warn("skipped a line of the authorized keys", "error", line)
	}
	f.keys = keys
	return err
}

func unchanged(old, now os.FileInfo) bool {
	if old == nil || now == nil {
		return old == now
	}
	return os.SameFile(old, now) && old.ModTime().Equal(now.ModTime()) && old.Size() == now.Size() && old.Mode() == now.Mode()
}
