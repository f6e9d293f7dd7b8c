package store

import (
	"errors"
	"fmt"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/uptime"
)

const (
	maxBatch = 512
	maxQueue = 16384

	// The stored uptime is this far ahead, so that it need not be in every commit
	// and is still never behind a time that is stored elsewhere.
	uptimeLead = time.Second
)

var errClosed = errors.New("the store is closed")

type job struct {
	run    func(*queries) error
	single bool       // one statement, which needs no savepoint
	done   chan error // has room for the answer, so that nobody need wait for it
}

// refused tells a transaction's own "no" from a failure of the disk.
func refused(err error) bool {
	_, isRefusal := errors.AsType[*engine.Refusal](err)
	return isRefusal || errors.Is(err, ErrNotFound)
}

// write runs a transaction and waits until it is on the disk. run may be
// called twice, if it first shares a commit that fails.
func (s *Store) write(run func(*queries) error) error { return s.wait(job{run: run}) }

// exec is write for a single statement.
func (s *Store) exec(query string, args ...any) error {
	return s.wait(job{run: func(q *queries) error { return q.exec(query, args...) }, single: true})
}

func (s *Store) wait(j job) error {
	j.done = make(chan error, 1)
	if !s.open.Enter() {
		return errClosed
	}
	defer s.open.Leave()
	s.jobs <- j
	return <-j.done
}

// note is exec for what may be lost: it never waits, and gives way when the disk is behind.
func (s *Store) note(query string, args ...any) {
	if !s.open.Enter() {
		return
	}
	defer s.open.Leave()
	select {
	case s.jobs <- job{func(q *queries) error { return q.exec(query, args...) }, true, make(chan error, 1)}:
	default:
	}
}

// commitJobs commits together whatever arrived during the commit before, so
// that one sync of the disk serves many matches and none waits for a timer.
func (s *Store) commitJobs() {
	defer close(s.stopped)
	for first, ok := s.nextJob(); ok; first, ok = s.nextJob() {
		batch := []job{first}
		for range min(len(s.jobs), maxBatch) {
			batch = append(batch, <-s.jobs)
		}
		if len(batch) > 1 {
			if answers, err := s.commitTogether(batch); err == nil {
				for i, j := range batch {
					s.answer(j, answers[i])
				}
				continue
			}
		}
		for _, j := range batch { // one bad write must not fail the others
			s.answer(j, s.commit(j.run))
		}
	}
}

func (s *Store) answer(j job, err error) {
	if err != nil && !refused(err) {
		err = Explain(s.dir, err)
		s.failed.Store(true)
	}
	if s.writer.erased {
		s.writer.erased = false
		s.wiper.want()
	}
	j.done <- err
}

// commitTogether undoes a job that is refused, and keeps the others.
func (s *Store) commitTogether(batch []job) (answers []error, err error) {
	answers = make([]error, len(batch))
	return answers, s.commit(func(q *queries) (err error) {
		for i, j := range batch {
			if j.single {
				err = j.run(q)
			} else {
				answers[i], err = inSavepoint(q, j.run)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func inSavepoint(q *queries, run func(*queries) error) (answer, err error) {
	if err := q.exec(`SAVEPOINT job`); err != nil {
		return nil, err
	}
	if answer = run(q); answer != nil {
		if err := q.exec(`ROLLBACK TO job`); err != nil { // on a full disk SQLite has rolled back everything
			return nil, err
		}
	}
	return answer, q.exec(`RELEASE job`)
}

func (s *Store) commit(run func(*queries) error) (err error) {
	start, saved := time.Now(), s.savedUptime
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v", cause)
		}
		if err != nil {
			_ = s.writer.exec(`ROLLBACK`) // SQLite may have done so already
			s.savedUptime = saved
		} else if s.onCommit != nil {
			s.onCommit(time.Since(start))
		}
	}()
	if err := s.writer.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	if err := run(s.writer); err != nil {
		return err
	}
	if now := s.Uptime.Now(); now > saved {
		if err := s.saveUptime(now.Add(uptimeLead)); err != nil {
			return err
		}
	}
	return s.writer.exec(`COMMIT`)
}

func (s *Store) saveUptime(reading uptime.Time) error {
	s.savedUptime = reading
	return s.writer.exec(`UPDATE uptime SET reading = ?`, reading)
}

// nextJob waits for one, and meanwhile serves the wiper. ok is false once the store closes.
func (s *Store) nextJob() (j job, ok bool) {
	for {
		select {
		case j, ok = <-s.jobs:
			return j, ok
		case emptied := <-s.wiper.truncate:
			emptied <- s.truncateLog()
		}
	}
}
