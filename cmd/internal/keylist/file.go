package keylist

import (
	"errors"
	"log/slog"
	"os"
	"sync"
)

// File is a list that is read again whenever it has changed. A bad line is
// logged and skipped, so that one typo locks nobody else out.
type File struct {
	path string
	log  *slog.Logger

	mu       sync.Mutex
	readInfo os.FileInfo // the file as it was then; nil if it was missing
	keys     List
	change   change
}

// change is how far Settled has followed the last change of the file.
type change int

const (
	changeReported change = iota
	changeNew
	changeSeenOnce
)

// Follow reads a file for the first time. It refuses one that has only bad lines.
func Follow(path string, log *slog.Logger) (*File, error) {
	f := &File{path: path, log: log}
	f.readInfo, _ = os.Stat(path) // reading reports the same error
	keys, bad, err := Read(path)
	if err != nil || len(keys) == 0 && len(bad) > 0 {
		return nil, errors.Join(append(bad, err)...)
	}
	f.setKeys(keys, bad)
	return f, nil
}

// List returns the keys that the file has now.
func (f *File) List() List {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.refresh()
	return f.keys
}

// Settled reports each change of the file once, when it has lasted from one call to the
// next. A file that is being saved is empty or half written for a moment, which must not
// end anybody's session. Nor does a file that cannot be read.
func (f *File) Settled() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.refresh()
	switch f.change {
	case changeNew:
		f.change = changeSeenOnce
	case changeSeenOnce:
		f.change = changeReported
		return true
	}
	return false
}

func (f *File) refresh() {
	now, _ := os.Stat(f.path)
	if unchanged(f.readInfo, now) {
		return
	}
	keys, bad, err := Read(f.path)
	if err != nil {
		f.log.Error("cannot read the authorized keys, so only admins get in", "error", err)
		f.readInfo, f.keys, f.change = now, nil, changeReported
		return
	}
	f.readInfo, f.change = now, changeNew
	f.setKeys(keys, bad)
}

func (f *File) setKeys(keys List, bad []error) {
	for _, line := range bad {
		f.log.Error("skipped a line of the authorized keys", "error", line)
	}
	if f.keys = keys; len(keys) == 0 {
		f.log.Warn("the authorized keys are none, so only admins get in", "file", f.path)
	}
}

func unchanged(old, now os.FileInfo) bool {
	if old == nil || now == nil {
		return old == now
	}
	return os.SameFile(old, now) && old.ModTime().Equal(now.ModTime()) && old.Size() == now.Size() && old.Mode() == now.Mode()
}
