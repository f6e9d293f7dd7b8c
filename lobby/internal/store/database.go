package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"tsuefa/lobby/internal/disk"
	"tsuefa/lobby/internal/uptime"
)

// File is the database's name in the data folder.
const File = "tsuefa.db"

// Database is the open file. Read is safe for concurrent use. The Writer,
// and the methods for its transaction, belong to one goroutine.
type Database struct {
	Writer *Store
	Uptime *uptime.Clock // continues from where the last run stopped

	dir     string
	lock    *flock.Flock
	pool    *sql.DB
	conn    *sql.Conn // the only one that writes
	readers *statements
	transaction
}

// Open locks the folder, and opens and migrates its database. beforeMigration may be nil. It runs before an earlier
// release's database is changed, and if it fails, so does Open.
func Open(dir string, beforeMigration func() error) (*Database, error) {
	lock, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, File)
	d := &Database{dir: dir, lock: lock}
	if err := d.connect(path, beforeMigration); err != nil {
		_ = lock.Unlock()
		return nil, fmt.Errorf("cannot open the database %s: %w", path, Explain(dir, err))
	}
	d.Uptime = uptime.Start(d.savedUptime)
	return d, nil
}

func (d *Database) connect(path string, beforeMigration func() error) error {
	// The file holds running matches' secrets. If SQLite created it, everybody could read it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	disk.LeaveToOwner(d.dir, path) // SQLite gives its log the same owner
	if err := errors.Join(file.Close(), SyncDir(d.dir)); err != nil {
		return err
	}
	// The log grows during a long read, such as a backup, and without a size limit it would never shrink.
	const options = "_pragma=journal_mode(WAL)&_pragma=journal_size_limit(8388608)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)"
	if d.pool, err = openFile(path, options); err != nil {
		return err
	}
	const connections = 4
	d.pool.SetMaxOpenConns(connections)
	d.pool.SetMaxIdleConns(connections)
	if err = migrate(d.pool, beforeMigration); err == nil {
		err = d.pool.QueryRow(`SELECT reading FROM uptime`).Scan(&d.savedUptime)
	}
	if err == nil {
		d.conn, err = d.pool.Conn(context.Background())
	}
	if err != nil {
		return errors.Join(err, d.pool.Close())
	}
	d.readers = &statements{on: d.pool}
	d.Writer = &Store{statements: &statements{on: d.conn}, beforeWrite: d.beginStep}
	return nil
}

// Read calls read with a Store that sees only what has been committed. It returns that Store's first error, or else
// read's own.
func (d *Database) Read(read func(*Store) error) error {
	s := &Store{statements: d.readers}
	if err := read(s); s.err == nil {
		return err
	}
	return s.err
}

// Close stores the uptime, closes the database and unlocks the folder.
func (d *Database) Close() error {
	_ = d.execute(saveUptime, d.Uptime.Stop()) // if this fails, the next run continues from the last commit's uptime
	d.Writer.statements.close()
	return errors.Join(d.conn.Close(), d.pool.Close(), d.lock.Unlock())
}

const busyTimeout = "5000" // milliseconds

func openFile(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// On macOS, only fullfsync gets past the drive's own cache.
	const always = "_pragma=busy_timeout(" + busyTimeout + ")&_pragma=fullfsync(ON)&"
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: always + options}
	return sql.Open("sqlite", name.String())
}
