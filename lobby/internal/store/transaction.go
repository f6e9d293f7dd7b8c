package store

import (
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tsuefa/lobby/internal/uptime"
)

// The uptime is stored this far ahead of the clock. So most commits need not write it, and it is still never behind an
// uptime in another row.
const uptimeLead = time.Second

const saveUptime = `UPDATE uptime SET reading = ?`

// ErrSync says that the disk did not confirm a commit. Nobody knows whether that commit is on the disk.
var ErrSync = errors.New("the disk failed to sync")

// transaction is the state of the Writer's transaction. Each step has a savepoint, so that it can be taken back alone.
// The transaction and the savepoint begin at the first write, so a step that only reads costs no commit.
type transaction struct {
	open, stepOpen bool
	savedUptime    uptime.Time
}

// InTransaction reports whether there is anything to commit.
func (d *Database) InTransaction() bool { return d.open }

func (d *Database) beginStep() error {
	if !d.open {
		if err := d.execute(`BEGIN IMMEDIATE`); err != nil {
			return err
		}
		d.open = true
	}
	if d.stepOpen {
		return nil
	}
	d.stepOpen = true
	return d.execute(`SAVEPOINT step`)
}

// EndStep keeps or takes back what was written since the last step. It returns the Writer's first error in this step.
// After an error the caller must Rollback.
func (d *Database) EndStep(keep bool) error {
	err, wrote := d.Writer.err, d.stepOpen
	d.Writer.err, d.stepOpen = nil, false
	if err == nil && wrote && !keep {
		err = d.execute(`ROLLBACK TO step`)
	}
	if err == nil && wrote {
		err = d.execute(`RELEASE step`)
	}
	return Explain(d.dir, err)
}

// Commit returns nil once the transaction is on the disk. After an error the caller must Rollback.
func (d *Database) Commit() (err error) {
	reading := d.savedUptime
	if now := d.Uptime.Now(); now > reading {
		reading = now.Add(uptimeLead)
		err = d.execute(saveUptime, reading)
	}
	if err == nil {
		err = d.execute(`COMMIT`)
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlite3.SQLITE_IOERR_FSYNC {
		return fmt.Errorf("%w: %w", ErrSync, err)
	}
	if err == nil {
		d.open, d.savedUptime = false, reading
	}
	return Explain(d.dir, err)
}

// Rollback takes back the whole transaction.
func (d *Database) Rollback() {
	_ = d.execute(`ROLLBACK`) // on a full disk SQLite has done so already
	d.open = false
}

func (d *Database) execute(query string, args ...any) error {
	stmt, err := d.Writer.statements.prepare(query)
	if err == nil {
		_, err = stmt.Exec(args...)
	}
	return err
}

// TestWrite tries out whether the disk takes a commit. It writes as much as storing an action does, and leaves no row
// behind.
func (s *Store) TestWrite() {
	s.exec(`INSERT INTO actions (match, seq, seat, action, clocks) SELECT id, 0, '', '', '' FROM matches ORDER BY id DESC LIMIT 1`)
	s.exec(`DELETE FROM actions WHERE match = (SELECT max(id) FROM matches) AND seq = 0`)
	s.exec(`UPDATE uptime SET reading = reading + 1`) // a write even with no match yet
}
