package store

import (
	"time"

	"tsuefa/lobby/internal/lock"
)

// probeLife is how long the answer of a trial write stands, so that asking often costs no syncs.
const probeLife = time.Second

type probe struct {
	mu  lock.Mutex
	at  time.Time
	err error
}

// Check returns nil if an action could be stored now, and else the cause.
func (s *Store) Check() error { return s.tryWrite(true) }

// Recovered is Check for the many who wait for a failing disk. They share a failure too.
func (s *Store) Recovered() bool { return s.tryWrite(false) == nil }

func (s *Store) tryWrite(retryFailure bool) error {
	if !s.open.Enter() {
		return errClosed
	}
	defer s.open.Leave()
	p := &s.probe
	p.mu.Lock()
	defer p.mu.Unlock()
	outdated := p.err == nil && s.failed.Load() || p.err != nil && retryFailure
	if !outdated && time.Since(p.at) < probeLife {
		return p.err
	}
	s.failed.Store(false)
	p.err = s.write(func(q *queries) error {
		return q.execAll(
			statement(`INSERT INTO actions (match, seq, seat, action, clocks) SELECT id, 0, '', '', '' FROM matches ORDER BY id DESC LIMIT 1`),
			statement(`DELETE FROM actions WHERE match = (SELECT max(id) FROM matches) AND seq = 0`),
			statement(`UPDATE uptime SET reading = reading + 1`), // a write even with no match yet
		)
	})
	p.at = time.Now()
	return p.err
}
