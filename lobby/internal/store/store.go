// Package store keeps accounts, matches and sanctions in one SQLite file.
// A write that returned nil is on the disk.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// File is the database's name in the data folder.
const File = "tsuefa.db"

// ErrNotFound is the answer to a look-up of something that is not stored.
var ErrNotFound = sql.ErrNoRows

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	lock     *flock.Flock
	db       *sql.DB
	readers  *queries
	conn     *sql.Conn // the only one that writes
	writer   *queries
	onCommit func(time.Duration)

	closing sync.RWMutex
	closed  bool
	jobs    chan job
	stopped chan struct{}
}

// Lock makes the data folder if it is missing, and keeps other servers out of it.
func Lock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder (choose another with --data): %w", err)
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	switch ok, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot write in the data folder (check its owner, or choose another with --data): %w", err)
	case !ok:
		return nil, fmt.Errorf("another tsuefa server is already using the data folder %s: stop it, or choose another folder with --data", dir)
	}
	return lock, nil
}

// Open locks the folder, and opens and migrates its database. onCommit may be nil.
func Open(dir string, onCommit func(time.Duration)) (*Store, error) {
	lock, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{lock: lock, onCommit: onCommit, jobs: make(chan job, maxQueue), stopped: make(chan struct{})}
	path := filepath.Join(dir, File)
	if err := s.connect(path); err != nil {
		_ = lock.Unlock()
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	go s.commitJobs()
	return s, nil
}

func (s *Store) connect(path string) error {
	// It holds running matches' secrets, and SQLite would make it readable by all.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	if s.db, err = open(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(FAST)"); err != nil {
		return err
	}
	const connections = 4
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	if err = migrate(s.db); err == nil {
		s.conn, err = s.db.Conn(context.Background())
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	s.readers, s.writer = &queries{on: s.db}, &queries{on: s.conn}
	return nil
}

func open(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	return sql.Open("sqlite", name.String())
}

func migrate(db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(context.Background())
	if err != nil {
		return fmt.Errorf("%w; if it is damaged, move it away and restore a backup", err)
	}
	if stored > known {
		return fmt.Errorf("it is from a newer release (format %d, and this release knows %d): upgrade tsuefa, or restore an older backup", stored, known)
	}
	_, err = provider.Up(context.Background())
	return err
}

// Close finishes the writes under way, and frees the folder.
func (s *Store) Close() error {
	s.closing.Lock()
	defer s.closing.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	close(s.jobs)
	<-s.stopped
	s.writer.close()
	return errors.Join(s.conn.Close(), s.db.Close(), s.lock.Unlock())
}

// Check returns nil if the database answers.
func (s *Store) Check() error {
	var last sql.NullInt64
	return s.readers.get(`SELECT max(id) FROM matches`).into(&last)
}

// Copy writes a consistent copy of the folder's database to a new file, also
// while a server is using it.
func Copy(dir, to string) error {
	path := filepath.Join(dir, File)
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("no database to copy (name the server's folder with --data): %w", err)
	}
	db, err := open(path, "mode=rw")
	if err != nil {
		return err
	}
	_, err = db.Exec(`VACUUM INTO ?`, to)
	return errors.Join(err, db.Close())
}

// Verify returns nil if the file is a sound database.
func Verify(path string) error {
	db, err := open(path, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRow(`SELECT quick_check FROM pragma_quick_check WHERE EXISTS (SELECT 1 FROM goose_db_version)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errors.New(verdict)
	}
	return nil
}
