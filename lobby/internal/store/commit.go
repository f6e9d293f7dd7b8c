package store

import (
	"errors"
	"fmt"
	"time"
)

const (
	maxBatch = 512
	maxQueue = 16384
)

var errClosed = errors.New("the store is closed")

type job struct {
	run  func(*queries) error
	done chan error // has room for the answer, so that nobody need wait for it
}

// write runs a transaction and waits until it is on the disk. run may be
// called twice, if it first shares a commit with one that fails.
func (s *Store) write(run func(*queries) error) error {
	j := job{run, make(chan error, 1)}
	s.closing.RLock()
	defer s.closing.RUnlock()
	if s.closed {
		return errClosed
	}
	s.jobs <- j
	return <-j.done
}

// exec is write for a single statement.
func (s *Store) exec(query string, args ...any) error {
	return s.write(func(q *queries) error { return q.exec(query, args...) })
}

// note is exec for what may be lost: it never waits, and gives way when the disk is behind.
func (s *Store) note(query string, args ...any) {
	s.closing.RLock()
	defer s.closing.RUnlock()
	if s.closed {
		return
	}
	select {
	case s.jobs <- job{func(q *queries) error { return q.exec(query, args...) }, make(chan error, 1)}:
	default:
	}
}

// commitJobs commits together whatever arrived during the commit before, so
// that one sync of the disk serves many matches and none waits for a timer.
func (s *Store) commitJobs() {
	defer close(s.stopped)
	for first := range s.jobs {
		batch := []job{first}
		for range min(len(s.jobs), maxBatch) {
			batch = append(batch, <-s.jobs)
		}
		err := s.commit(batch)
		for i, j := range batch {
			if err != nil && len(batch) > 1 {
				j.done <- s.commit(batch[i : i+1]) // one bad write must not fail the others
			} else {
				j.done <- err
			}
		}
	}
}

func (s *Store) commit(batch []job) (err error) {
	start := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v", cause)
		}
		if err != nil {
			_ = s.writer.exec(`ROLLBACK`) // on a full disk SQLite has rolled back already
		} else if s.onCommit != nil {
			s.onCommit(time.Since(start))
		}
	}()
	if err := s.writer.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, j := range batch {
		if err := j.run(s.writer); err != nil {
			return err
		}
	}
	return s.writer.exec(`COMMIT`)
}
