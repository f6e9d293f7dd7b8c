// Package disk has what the data folder needs from the file system: temporary
// folders that do not outlast their process for long, files' owners, and free space.
package disk

import (
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"
)

// Scratch is a private temporary folder. Its process holds a lock in it, by
// which Sweep tells it from one that a killed process has left behind.
type Scratch struct {
	Dir  string
	lock *flock.Flock
}

const scratchPrefix = ".tsuefa-backup-"

// What this release and earlier ones make for a moment: folders with a copy of
// the data, and files that try whether the disk can be written.
var (
	temporaryFolder = regexp.MustCompile(`^\.(tsuefa-backup|pipe|restore)-\d+$`)
	temporaryFile   = regexp.MustCompile(`^\.(check|probe)-\d+$`)
)

func lockIn(dir string) *flock.Flock { return flock.New(filepath.Join(dir, "in-use")) }

// NewScratch sweeps a folder, and makes a Scratch in it for the files of a data folder.
func NewScratch(data, parent string) (*Scratch, error) {
	Sweep(parent)
	for {
		dir, err := os.MkdirTemp(parent, scratchPrefix)
		if err != nil {
			return nil, err
		}
		s := &Scratch{dir, lockIn(dir)}
		locked, err := s.lock.TryLock() // a file system without locks gives an error, and will do
		if _, gone := os.Stat(dir); gone != nil || !locked && err == nil {
			s.Remove() // another process has swept it just before the lock
			continue
		}
		LeaveToOwner(data, dir)
		LeaveToOwner(data, s.lock.Path())
		return s, nil
	}
}

// Remove deletes the folder and all that it holds. It may be called again.
func (s *Scratch) Remove() {
	_ = os.RemoveAll(s.Dir)
	_ = s.lock.Close()
	_ = os.RemoveAll(s.Dir) // Windows deletes no file that is open
}

// Sweep removes the temporary files and folders that nobody uses any more.
func Sweep(parent string) {
	entries, _ := os.ReadDir(parent) // writing there reports what is wrong
	for _, entry := range entries {
		path := filepath.Join(parent, entry.Name())
		switch {
		case entry.Type().IsRegular() && temporaryFile.MatchString(entry.Name()):
			_ = os.Remove(path) // whoever has it open can go on
		case entry.IsDir() && temporaryFolder.MatchString(entry.Name()):
			info, statErr := entry.Info()
			s := Scratch{path, lockIn(path)}
			locked, err := s.lock.TryLock()
			// Where locks do not work, only its age can tell.
			if locked || err != nil && statErr == nil && time.Since(info.ModTime()) > 12*time.Hour {
				s.Remove()
			}
		}
	}
}
