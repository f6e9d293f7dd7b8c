package match

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// How long a live match waits.
const (
	RestartPatience = 10 * time.Minute // for its players, with the clocks stopped
	IdlePatience    = 24 * time.Hour   // for anybody to act
	MaxTies         = 10               // rounds of throws that drop nobody; then the server throws
)

const (
	noteClocksEvery = 10 * time.Second // the most thinking time that a crash gives back
	retryDelay      = 2 * time.Second
)

// catchUp does whatever is due. A write that fails stalls the match, and is tried again later.
func (m *Match) catchUp() {
	m.takeAttendance()
	if !m.running() || m.stalled && !m.tryToRecover() {
		return
	}
	if m.resumeUntil.Reached(m.now()) || m.resumeUntil != 0 && m.missed() == 0 {
		m.charge(m.now())
		m.resumeUntil = 0
	}
	if m.clocksDue().Reached(m.now()) {
		m.noteClocks()
	}
	for _, step := range [...]func() error{m.abortIfDue, m.resignForfeited, m.endStandIns, m.enforceTime, m.endIfIdle} {
		if !m.running() || step() != nil {
			return
		}
	}
}

// nextDue is when the rules next call for something.
func (s *state) nextDue() uptime.Time {
	if s.daily() {
		return s.deadline()
	}
	if s.tiedTooOften() {
		return s.chargedAt
	}
	return uptime.Earliest(s.resumeUntil, s.deadline(), s.actedAt.Add(IdlePatience))
}

func (m *Match) setTimer() {
	var due uptime.Time
	switch {
	case m.dropped || !m.running():
	case m.stalled:
		due = m.retryAt
	default:
		due = uptime.Earliest(m.nextDue(), m.clocksDue(), m.nextOverdue())
	}
	if due == 0 {
		m.timer.Stop()
		return
	}
	wait := due.Sub(m.now())
	if wait <= RestartPatience && !m.daily() {
		m.registry.Store.Uptime.WatchUntil(due)
	}
	m.timer.Reset(wait)
}

func (m *Match) clocksDue() uptime.Time {
	if !m.liveClockRuns() {
		return 0
	}
	return m.notedAt.Add(noteClocksEvery)
}

func (m *Match) noteClocks() {
	if m.liveClockRuns() {
		m.notedAt = m.now()
		m.registry.Store.NoteClocks(m.row.ID, m.clocksAt(m.notedAt))
	}
}

// stall follows a failed write. The clocks stand until one succeeds, so that a
// full disk costs nobody their match.
func (m *Match) stall(err error) {
	if !m.stalled {
		m.registry.Log.Error("the store failed", "match", m.Code, "error", err)
	}
	m.stalled, m.retryAt = true, m.now().Add(retryDelay)
}

func (m *Match) tryToRecover() bool {
	if !m.retryAt.Reached(m.now()) {
		return false
	}
	recovered := m.registry.Store.Recovered() && m.commit(m.state, store.Update{}) == nil // a daily deadline has moved
	m.retryAt = m.now().Add(retryDelay)
	return recovered
}

// enforceTime acts for every seat that the match waits for, once their time is up.
func (m *Match) enforceTime() error {
	if !m.deadline().Reached(m.now()) && !m.tiedTooOften() {
		return nil
	}
	if m.daily() && m.public.Phase != engine.PhaseSettle {
		return m.missDailyDeadline()
	}
	verb := m.public.Phase.Verb()
	for seat := range m.public.Waiting.All() {
		a := engine.Action{Verb: verb} // a settle stays and pretends
		switch verb {
		case engine.Setup:
			a.Formation = m.private[seat].Load().Offered
		case engine.Throw:
			a.Item = RandomSign()
		case engine.Move:
			a = engine.Action{Verb: engine.Resign, Reason: engine.OutOfTime}
		}
		if err := m.play(seat, a); err != nil {
			return err
		}
	}
	return nil
}

// missDailyDeadline has the computer stand in where that was agreed. Otherwise it
// resigns the seat, or aborts the match if that seat never moved.
func (m *Match) missDailyDeadline() error {
	late := m.public.Waiting & people(m.row)
	uncovered := late &^ seatsWhere(m.row, func(seat *store.Seat) bool { return seat.Covered })
	switch {
	case uncovered&^m.moved != 0:
		return m.abortFor(late)
	case uncovered != 0:
		return m.resign(uncovered.First(), engine.OutOfTime)
	}
	next, u := m.state, store.Update{}
	next.charge(m.now())
	next.allowance = m.row.Clock.Base
	for seat := range late.All() {
		standIn := m.row.Seats[seat]
		standIn.StandIn = true
		next.setSeat(standIn)
		u.Seats = append(u.Seats, standIn)
	}
	return m.commit(next, u)
}

// tiedTooOften reports whether the last rounds of the throw under way all dropped nobody.
func (s *state) tiedTooOften() bool {
	ties := 0
	for _, e := range slices.Backward(s.public.Events) {
		if e.Kind == engine.EventOffer || e.Kind == engine.EventNoDraw {
			continue
		}
		if e.Kind != engine.EventThrow || e.Seats != e.Signs.Throwers() || ties == MaxTies {
			break
		}
		ties++
	}
	return ties == MaxTies && s.public.Throwers != 0
}

// endIfIdle resigns whoever has kept a live match waiting for a day. If that would
// pick a winner by chance, or leave only absent people, the match is aborted.
func (m *Match) endIfIdle() error {
	if m.daily() || !m.actedAt.Add(IdlePatience).Reached(m.now()) {
		return nil
	}
	if waiting := m.public.Waiting; waiting != m.public.Alive {
		for seat := range waiting.All() {
			if err := m.resign(seat, engine.Away); err != nil || !m.running() {
				return err
			}
		}
		if m.Present&m.public.Alive != 0 {
			return nil
		}
	}
	return m.abort()
}
