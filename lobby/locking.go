package lobby

import (
	"sync"

	"tsuefa/lobby/internal/person"
)

// Locks are taken in this order: a session's, an account's, a tournament's, a
// match's, and last the lobby's. Whoever takes one releases it, in the same function.
//
// The lobby's lock is held around no call that can wait. Methods of table and
// player expect it to be held, and so do the others unless they take it. What is
// slow, such as a write or any call into a match, is done before it is taken, or
// left with later for when it has been released.

// locked runs f under the lobby's lock, and then the jobs that f has left.
func (l *Lobby) locked(f func() error) error {
	jobs, err := l.hold(f)
	if len(jobs) == 1 {
		l.runJob(jobs[0])
		return err
	}
	var all sync.WaitGroup // side by side, so that they share a commit
	for _, job := range jobs {
		all.Go(func() { l.runJob(job) })
	}
	all.Wait()
	return err
}

// update is locked for what cannot be refused.
func (l *Lobby) update(f func()) {
	_ = l.locked(func() error { f(); return nil })
}

// updateForMatch is update for a caller that holds a match's lock. The jobs may
// need that lock, so they are not waited for.
func (l *Lobby) updateForMatch(f func()) {
	jobs, _ := l.hold(func() error { f(); return nil })
	for _, job := range jobs {
		l.work.Go(job)
	}
}

func (l *Lobby) hold(f func() error) (jobs []func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() { jobs, l.jobs = l.jobs, nil }()
	defer l.work.Survive(&err)
	return nil, f()
}

// later leaves a slow job for when the lock has been released.
func (l *Lobby) later(job func()) { l.jobs = append(l.jobs, job) }

func (l *Lobby) runJob(job func()) {
	defer l.work.Survive(new(error))
	job()
}

// withClaim keeps some players from taking a seat or starting a match while a
// write is under way that needs them free. pick runs under the lock: it checks
// them, and says who they are. write runs without it.
func (l *Lobby) withClaim(pick func() ([]person.ID, error), write func() error) error {
	var ids []person.ID
	err := l.locked(func() (err error) {
		if ids, err = pick(); err == nil {
			for _, id := range ids {
				l.claimed[id] = true
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	defer l.update(func() {
		for _, id := range ids {
			delete(l.claimed, id)
		}
		for _, id := range ids {
			if t := l.chairs[id]; t != nil {
				t.proceed()
			} else if p := l.players[id]; p != nil {
				p.retryQueues()
			}
		}
	})
	return write()
}
