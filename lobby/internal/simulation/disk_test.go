package simulation

import (
	"context"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// disk stands between SQLite and its file, as the commit hook of every
// connection to one data folder. It can hold commits, or fail them.
type disk struct {
	dir string

	mu       sync.Mutex
	full     bool
	gate     chan struct{} // not nil while commits are held
	changes  []change
	commits  commitCount
	failedAt time.Time
}

type commitCount struct{ done, held, failed int }

// change is a row that a commit wrote.
type change struct {
	table string
	id    int64 // its first column, if that is a number
}

var disks sync.Map // by the name of the data folder

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, dsn string) error {
		file, err := url.Parse(dsn)
		if err != nil {
			return err
		}
		if d, ok := disks.Load(strings.TrimPrefix(path.Dir(file.Path), "/")); ok {
			d.(*disk).attach(conn.(sqlite.HookRegisterer))
			_, err = conn.ExecContext(context.Background(), "PRAGMA synchronous = OFF", nil) // no power fails here
		}
		return err
	})
}

func newDisk(t *testing.T) *disk {
	d := &disk{dir: t.TempDir()}
	name := strings.TrimPrefix(filepath.ToSlash(d.dir), "/")
	disks.Store(name, d)
	t.Cleanup(func() { disks.Delete(name) })
	return d
}

func (d *disk) attach(conn sqlite.HookRegisterer) {
	var written []change
	conn.RegisterPreUpdateHook(func(row sqlite.SQLitePreUpdateData) {
		read, c := row.New, change{table: row.TableName}
		if row.Op == sqlite3.SQLITE_DELETE {
			read = row.Old
		}
		first := []any{nil}
		_ = read(first...) // it fails only for a damaged row
		c.id, _ = first[0].(int64)
		written = append(written, c)
	})
	conn.RegisterRollbackHook(func() { written = nil })
	conn.RegisterCommitHook(func() int32 {
		rows := written
		written = nil
		if len(rows) == 0 || d.commit(rows) { // like a real one, this disk is not touched by an empty commit
			return sqlite3.SQLITE_OK
		}
		return sqlite3.SQLITE_FULL
	})
}

func (d *disk) commit(rows []change) bool {
	if gate := d.arrive(); gate != nil {
		<-gate
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		d.commits.failed++
		d.failedAt = time.Now()
		return false
	}
	d.commits.done++
	d.changes = append(d.changes, rows...)
	return true
}

func (d *disk) arrive() chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gate != nil {
		d.commits.held++
	}
	return d.gate
}

// hold makes every commit wait, until releaseOne or release.
func (d *disk) hold() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gate = make(chan struct{})
}

// releaseOne lets the commit that is waiting go on, and holds the next.
func (d *disk) releaseOne() {
	d.mu.Lock()
	defer d.mu.Unlock()
	select {
	case d.gate <- struct{}{}:
	default:
	}
}

func (d *disk) release() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gate != nil {
		close(d.gate)
		d.gate = nil
	}
}

// setFull makes every commit fail, also one that is being held, or ends that.
func (d *disk) setFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

func (d *disk) isFull() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.full
}

func (d *disk) failedWithin(period time.Duration) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return time.Since(d.failedAt) <= period
}

func (d *disk) count() commitCount {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commits
}

// takeChanges returns the rows that were written since the last call.
func (d *disk) takeChanges() []change {
	d.mu.Lock()
	defer d.mu.Unlock()
	changes := d.changes
	d.changes = nil
	return changes
}
