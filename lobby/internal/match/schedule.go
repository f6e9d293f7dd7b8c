package match

import (
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/twin"
	"tsuefa/lobby/internal/uptime"
)

// A running match leaves memory when nobody is at its table and nothing is due soon.
// Its row then says when it has to be loaded again.

// stayInMemory is how soon something must be due for an unused match to stay in memory.
const stayInMemory = RestartPatience

// schedule is what the row should say while the match is in memory. A live
// match's says nothing, so that its moves need not write it.
func (m *Match) schedule() store.Schedule {
	if !m.daily() {
		return store.Schedule{}
	}
	next := store.Schedule{Waiting: m.Public.Waiting, Out: m.Mode.Seats() &^ m.Public.Alive, Deadline: m.deadline(), Due: m.deadline()}
	if m.computers()&(m.Public.Waiting|m.AskedAboutDraw()) != 0 {
		next.Due = m.chargedAt // if the server dies now, the next one goes on at once
	}
	return next
}

func (m *Match) saveSchedule(next store.Schedule) {
	// A deadline that moves a little after its reminder is not reminded of again.
	if remind := m.reminderFor(next.Deadline); next.Deadline != m.Deadline && remind > m.loop.Uptime {
		m.loop.Store.SetTurnReminder(m.Code, remind)
	}
	if next != m.Schedule {
		m.Schedule = next
		m.loop.Store.SaveSchedule(m.ID, next)
	}
}

// reminderFor returns when a quarter of a daily turn is left.
func (m *Match) reminderFor(deadline uptime.Time) uptime.Time { return deadline.Add(-m.Clock.Base / 4) }

// TurnRunsOut reports whether a running daily match's turn is in its last quarter.
func (m *Match) TurnRunsOut() bool { return m.reminderFor(m.Deadline) <= m.loop.Uptime }

// needed reports whether the match has to be in memory, although nobody is at its table.
// A clock that starts at the release has to be there for it.
func (m *Match) needed() bool {
	return m.awaitsRelease && m.liveClockRuns() || m.thinking || m.stalled || m.ThoughtDue() != 0 || m.ruleDue().Sub(m.loop.Uptime) <= stayInMemory
}

// Unload stores when a running match is next due, and returns that. It returns
// false if the match has to stay in memory.
func (m *Match) Unload() (due uptime.Time, ok bool) {
	if m.needed() {
		return 0, false
	}
	next := m.schedule()
	next.Due = m.ruleDue()
	dueMoved := m.Due.Sub(next.Due).Abs() > 50*time.Millisecond // what the syncs have added is not worth another write
	clockRan := m.Adjourned() && m.chargedAt > m.clocksSavedAt  // when such a match is due does not depend on its clocks
	if dueMoved || clockRan {
		m.SaveClocks()
		m.SavePositions()
		m.saveSchedule(next)
	}
	return m.Due, true
}

// SavePositions stores a running match's latest ones, so that a copy of it gets no advice while it is not in memory.
func (m *Match) SavePositions() {
	if !m.Running() || m.Alone() {
		return
	}
	if latest, skipped := twin.Latest(&m.Public); len(latest) > 0 {
		m.loop.Store.SavePositions(m.ID, latest, skipped)
	}
}
