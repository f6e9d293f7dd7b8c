package match

import (
	"time"

	"tsuefa/lobby/internal/store"
)

// stayAwake is how soon something must be due for an unused match to stay in memory.
const stayAwake = RestartPatience

// schedule is what the row should say while the match is in memory. A live
// match's says nothing, so that its moves need not write it.
func (s *state) schedule() store.Schedule {
	if !s.daily() {
		return store.Schedule{}
	}
	next := store.Schedule{Waiting: s.public.Waiting, Deadline: s.deadline(), Due: s.deadline()}
	if s.forfeited() != 0 || s.computers()&(s.public.Waiting|s.askedAboutDraw()) != 0 {
		next.Due = s.chargedAt // if the server dies now, the next one goes on at once
	}
	return next
}

// reschedule adds the schedule to an update, if it has changed.
func (s *state) reschedule(u *store.Update) {
	if next := s.schedule(); u.Schedule == nil && next != s.row.Schedule {
		u.Schedule = new(next)
	}
	if u.Schedule != nil {
		s.editRow().Schedule = *u.Schedule
	}
}

// sleepIfUnused leaves the match to the store and the scheduler, if nobody holds
// it and nothing is due soon.
func (m *Match) sleepIfUnused() {
	r := m.registry
	if m.thinking || r.matches.InUse(m.Code) {
		return
	}
	if m.running() {
		if m.stalled || m.nextDue().Sub(m.now()) <= stayAwake || m.storeDue() != nil {
			return
		}
		r.scheduler.wakeBy(m.row.Due)
	}
	m.dropped = r.matches.Drop(m.Code)
}

func (m *Match) storeDue() error {
	next := m.schedule()
	next.Due = m.nextDue()
	if m.row.Due.Sub(next.Due).Abs() < 50*time.Millisecond { // what the writes have added is not worth another
		return nil
	}
	u := store.Update{Schedule: &next}
	if m.liveClockRuns() {
		u.Clocks = new(m.clocksAt(m.now()))
	}
	return m.commit(m.state, u)
}
