package simulation

import (
	"encoding/binary"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// disk holds the SQLite files of one data folder in memory. It can be full, fail
// one commit or one statement, hold a commit's sync, and lose what was not synced.
type disk struct {
	dir string

	mu    sync.Mutex
	files map[string]*file

	full              bool
	commitsToFail     countdown
	statementsToFail  countdown
	holding           bool
	held              chan struct{} // not nil while a sync waits
	committing        []change      // the rows of the commit that is being written
	unsynced, durable []change      // the rows of the commits that were written, until takeChanges
	unsyncedCommits   int
	commits           commitCount
}

type commitCount struct{ done, held, failed int }

// countdown picks out the events from first to last, counted from 1.
type countdown struct{ first, last int }

func (c *countdown) next() bool {
	c.first, c.last = c.first-1, c.last-1
	return c.first <= 0 && c.last >= 0
}

var disks sync.Map // by the name of the data folder

// newDisk also makes a real folder, for the lobby's lock file.
func newDisk(t *testing.T) *disk {
	dir, err := filepath.EvalSymlinks(t.TempDir()) // as SQLite does
	if err != nil {
		t.Fatal(err)
	}
	d := &disk{dir: dir, files: map[string]*file{}}
	disks.Store(dir, d)
	t.Cleanup(func() { disks.Delete(dir) })
	return d
}

func diskOf(dir string) *disk {
	d, _ := disks.Load(filepath.Clean(dir))
	return d.(*disk)
}

// What SQLite asks of a disk.

func (d *disk) open(name string) *file {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.files[name] == nil {
		d.files[name] = &file{isLog: strings.HasSuffix(name, "-wal")}
	}
	return d.files[name]
}

func (d *disk) remove(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.files, name)
}

func (d *disk) exists(name string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.files[name] != nil && len(d.files[name].data) > 0
}

func (d *disk) size(f *file) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(f.data)
}

func (d *disk) read(f *file, into []byte, offset int) (whole bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	n := copy(into, f.data[min(offset, len(f.data)):])
	clear(into[n:])
	return n == len(into)
}

func (d *disk) write(f *file, data []byte, offset int) (written bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	commits := f.isLog && isCommitFrame(data)
	if d.full || commits && d.commitsToFail.next() {
		d.commits.failed++
		return false
	}
	if commits {
		d.unsynced, d.committing = append(d.unsynced, d.committing...), nil
		d.unsyncedCommits++
	}
	f.write(data, offset)
	return true
}

// isCommitFrame recognises the header of a transaction's last frame, by section 4.1 of SQLite's file format.
func isCommitFrame(data []byte) bool {
	return len(data) == 24 && binary.BigEndian.Uint32(data[4:]) != 0
}

func (d *disk) truncate(f *file, size int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	f.truncate(size)
}

func (d *disk) sync(f *file) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if f.isLog && d.unsyncedCommits > 0 && d.holding {
		released := make(chan struct{})
		d.held = released
		d.commits.held++
		d.mu.Unlock()
		<-released
		d.mu.Lock()
	}
	f.sync()
	if f.isLog {
		for i := range d.unsynced {
			d.unsynced[i].at = time.Now()
		}
		d.commits.done += d.unsyncedCommits
		d.durable, d.unsynced, d.unsyncedCommits = append(d.durable, d.unsynced...), nil, 0
	}
}

// What a test does to a disk.

// hold makes the sync of every commit wait for releaseOne, or ends that for the syncs to come.
func (d *disk) hold(holding bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.holding = holding
}

// releaseOne lets the sync that is waiting go on, and reports whether there was one.
func (d *disk) releaseOne() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.held == nil {
		return false
	}
	close(d.held)
	d.held = nil
	return true
}

// setFull makes every write fail, or ends that. A commit whose sync is held has been written already.
func (d *disk) setFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

// failCommits fails the commits from the first to the last, where 1 is the next. Their earlier frames are written.
func (d *disk) failCommits(first, last int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.commitsToFail = countdown{first, last}
}

// failStatements is failCommits for the statements that write.
func (d *disk) failStatements(first, last int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.statementsToFail = countdown{first, last}
}

// afterCrash returns the files that a loss of power would leave now. keep says
// how many of a file's unsynced writes have reached the disk all the same.
func (d *disk) afterCrash(keep func(unsynced int) int) (files map[string]*file, logIsWhole bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	files, logIsWhole = map[string]*file{}, true
	for _, name := range slices.Sorted(maps.Keys(d.files)) {
		f := d.files[name]
		kept := keep(len(f.unsynced))
		files[name], logIsWhole = f.afterCrash(kept), logIsWhole && (!f.isLog || kept == len(f.unsynced))
	}
	return files, logIsWhole
}

// replaceFiles is for a disk on which nothing is open.
func (d *disk) replaceFiles(files map[string]*file) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files, d.durable, d.unsynced, d.unsyncedCommits = files, nil, nil, 0
}

// What a test asks of a disk.

func (d *disk) isFull() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.full
}

func (d *disk) holdsSync() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.held != nil
}

// skippedSync reports whether a commit has been written that nobody waits to sync.
func (d *disk) skippedSync() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.unsyncedCommits > 0 && d.held == nil
}

func (d *disk) count() commitCount {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commits
}

// takeChanges returns the rows that were committed and synced since the last call.
func (d *disk) takeChanges() []change {
	d.mu.Lock()
	defer d.mu.Unlock()
	changes := d.durable
	d.durable = nil
	return changes
}
