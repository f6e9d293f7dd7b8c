// Package store keeps accounts, matches and sanctions in one SQLite file.
// A write that returned nil is on the disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// File is the database's name in the data folder.
const File = "tsuefa.db"

// ErrNotFound is the answer to a look-up of something that is not stored.
var ErrNotFound = sql.ErrNoRows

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
		return nil, fmt.Errorf("cannot open the database %s: %w", path, Explain(dir, err))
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
	if err := errors.Join(file.Close(), SyncDir(filepath.Dir(path))); err != nil {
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

func migrate(db *sql.DB) error {
	provider, err := migrator(db)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(context.Background())
	if err != nil {
		return err
	}
	if stored > known {
		return newerFormat(stored, known)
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
