package match

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

const (
	wakeAtOnce  = 8         // matches; enough to share commits, and too few to delay a live move
	rescanEvery = time.Hour // for matches that could not be loaded when they were due
)

// scheduler wakes the matches that sleep in the store when they are due. It keeps
// only its place in the store's index, however many there are.
type scheduler struct {
	registry *Registry
	next     atomic.Int64 // the uptime that it sleeps until, or 0 while it works
	sooner   chan struct{}
}

// lane is the daily or the live matches, and how far they have been woken.
type lane struct {
	daily bool
	opens uptime.Time
	woken store.Due
}

func (s *scheduler) wakeBy(due uptime.Time) {
	if next := uptime.Time(s.next.Load()); next == 0 || due < next {
		select {
		case s.sooner <- struct{}{}:
		default:
		}
	}
}

func (s *scheduler) run(ctx context.Context) {
	clock := s.registry.Store.Uptime
	// After a restart nothing is due in a live match until its players have had time to return.
	daily, live := &lane{daily: true}, &lane{opens: clock.Started.Add(RestartPatience)}
	for rescanAt := clock.Now().Add(rescanEvery); ctx.Err() == nil; {
		s.next.Store(0)
		if now := clock.Now(); rescanAt.Reached(now) {
			daily.woken, live.woken, rescanAt = store.Due{}, store.Due{}, now.Add(rescanEvery)
		}
		next := uptime.Earliest(s.wakeSome(daily), s.wakeSome(live), rescanAt)
		s.next.Store(int64(next))
		select {
		case <-time.After(next.Sub(clock.Now())):
		case <-s.sooner:
		case <-ctx.Done():
		}
	}
}

// wakeSome wakes a few matches that are due, and returns when to go on.
func (s *scheduler) wakeSome(l *lane) uptime.Time {
	r := s.registry
	now := r.Store.Uptime.Now()
	if now < l.opens {
		return l.opens
	}
	matches, err := r.Store.NextDue(l.daily, l.woken, wakeAtOnce)
	if err != nil {
		r.Log.Error("the store failed", "error", err)
		return now.Add(retryDelay)
	}
	var waking sync.WaitGroup
	defer waking.Wait()
	for _, due := range matches {
		if due.At > now {
			return due.At
		}
		l.woken = due
		waking.Go(func() {
			if m, err := r.Open(due.Code); err == nil {
				m.Release()
			}
		})
	}
	if len(matches) == wakeAtOnce {
		return now
	}
	return 0
}
