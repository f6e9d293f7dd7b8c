// Package store keeps all that outlives the process in one SQLite file.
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
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/uptime"
)

// File is the database's name in the data folder.
const File = "tsuefa.db"

// ErrNotFound is the answer to a look-up of something that is not stored.
var ErrNotFound = sql.ErrNoRows

// Store is an open database. It is safe for concurrent use.
type Store struct {
	Uptime *uptime.Clock // goes on from the last run's

	dir      string
	lock     *flock.Flock
	db       *sql.DB
	readers  *queries
	conn     *sql.Conn // the only one that writes
	writer   *queries
	onCommit func(time.Duration)

	browsing    lock.Mutex
	open        lock.Gate
	closing     sync.Once
	jobs        chan job
	stopped     chan struct{}
	savedUptime uptime.Time
	wiper       wiper
	failed      atomic.Bool // a write has, since the last probe
	probe       probe
}

// Hooks are optional.
type Hooks struct {
	OnCommit        func(took time.Duration)
	BeforeMigration func() error // of a database that an earlier release made; an error stops it
}

// Open locks the folder, and opens and migrates its database.
func Open(dir string, hooks Hooks) (*Store, error) {
	folder, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, lock: folder, onCommit: hooks.OnCommit, jobs: make(chan job, maxQueue), stopped: make(chan struct{}), wiper: newWiper()}
	path := filepath.Join(dir, File)
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 { // the last run died, perhaps before a wipe
		s.wiper.want()
	}
	if err := s.connect(path, hooks.BeforeMigration); err != nil {
		_ = folder.Unlock()
		return nil, fmt.Errorf("cannot open the database %s: %w", path, Explain(dir, err))
	}
	s.Uptime = uptime.Start(s.savedUptime)
	go s.commitJobs()
	go s.wipe()
	return s, nil
}

func (s *Store) connect(path string, beforeMigration func() error) error {
	// It holds running matches' secrets, and SQLite would make it readable by all.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Close(), SyncDir(filepath.Dir(path))); err != nil {
		return err
	}
	if s.db, err = open(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)"); err != nil {
		return err
	}
	const connections = 4
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	if err = migrate(s.db, beforeMigration); err == nil {
		err = s.db.QueryRow(`SELECT reading FROM uptime`).Scan(&s.savedUptime)
	}
	if err == nil {
		s.conn, err = s.db.Conn(context.Background())
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	s.readers, s.writer = &queries{on: s.db}, &queries{on: s.conn}
	return nil
}

func migrate(db *sql.DB, before func() error) error {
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
	if 0 < stored && stored < known && before != nil {
		if err := before(); err != nil {
			return err
		}
	}
	_, err = provider.Up(context.Background())
	return err
}

// Close finishes the writes under way, and frees the folder.
func (s *Store) Close() (err error) {
	s.closing.Do(func() {
		close(s.wiper.stop)
		<-s.wiper.done
		s.open.Close()
		s.open.Wait()
		close(s.jobs)
		<-s.stopped
		_ = s.saveUptime(s.Uptime.Stop()) // without it, only a little time is given back
		s.writer.close()
		err = errors.Join(s.conn.Close(), s.db.Close(), s.lock.Unlock())
	})
	return err
}
