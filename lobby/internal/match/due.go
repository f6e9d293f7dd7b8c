package match

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// How long a live match waits.
const (
	RestartPatience    = 10 * time.Minute // for its players, with the clocks stopped
	IdlePatience       = 24 * time.Hour   // for anybody to act
	TournamentPatience = 15 * time.Minute // the same in a tournament with no clock, where others wait too
	MaxTies            = 10               // rounds of throws that drop nobody; then the server throws
)

// saveClocksEvery is the most thinking time that a crash gives back.
const saveClocksEvery = 10 * time.Second

// NextDue returns when CatchUp next has something to do, or never.
func (m *Match) NextDue() uptime.Time {
	switch {
	case !m.Running():
		return 0
	case m.stalled:
		return m.retryAt
	case m.forfeited()|m.returning != 0:
		return m.loop.Uptime
	}
	return uptime.Earliest(m.ruleDue(), m.clocksDue())
}

// ruleDue is when the rules next call for something.
func (m *Match) ruleDue() uptime.Time {
	switch {
	case m.daily():
		return m.deadline()
	case m.tiedTooOften():
		return m.chargedAt
	}
	return uptime.Earliest(m.pausedUntil, m.deadline(), m.idleAt())
}

// idleAt is when a live match stops waiting for anybody to act.
func (m *Match) idleAt() uptime.Time { return m.actedAt.Add(m.idlePatience()) }

// CatchUp does one thing that is due.
func (m *Match) CatchUp() error {
	if m.awaitsRelease {
		m.charge() // which puts off a deadline that nobody has been shown
	}
	switch now := m.loop.Uptime; {
	case m.stalled:
		return m.change(func() error { m.loop.Store.TestWrite(); return nil })
	case m.pausedUntil.Reached(now):
		m.endPause()
	case m.forfeited() != 0:
		return m.resign(m.forfeited().First(), engine.Away)
	case m.returning != 0:
		return m.endStandIn(m.returning.First())
	case m.deadline().Reached(now) || m.tiedTooOften():
		return m.enforceTime()
	case !m.daily() && m.idleAt().Reached(now):
		return m.endIdleMatch()
	default:
		m.SaveClocks()
	}
	return nil
}

// forfeited returns the seats that are still in, though their accounts are banned or gone.
// Format 2 stored the ban or the deletion first, and resigned the seat afterwards.
func (m *Match) forfeited() engine.Seats {
	return m.Public.Alive & m.seatsWhere(func(seat *store.Seat) bool { return seat.Forfeit || seat.Player == 0 && seat.Computer == 0 })
}

func (m *Match) clocksDue() uptime.Time {
	if !m.liveClockRuns() {
		return 0
	}
	return m.clocksSavedAt.Add(saveClocksEvery)
}

// SaveClocks stores the time that the player to move has used so far.
func (m *Match) SaveClocks() {
	if m.liveClockRuns() {
		m.charge()
	} else if !m.Adjourned() || m.Public.Phase != engine.PhaseMove || m.Clock.None() {
		return
	}
	m.clocksSavedAt = m.chargedAt
	m.loop.Store.SaveClocks(m.ID, m.Public.Seq, m.left, m.chargedAt)
}

// Stall follows a write that failed. The clocks stand until one succeeds, so that a
// full disk costs nobody their match.
func (m *Match) Stall() {
	m.charge()
	m.stalled, m.retryAt, m.thinking = true, m.loop.Uptime.Add(loop.RetryDelay), false
}

// Stalled reports whether the match waits for the disk.
func (m *Match) Stalled() bool { return m.stalled }

// enforceTime acts for every seat that the match waits for, once their time is up.
func (m *Match) enforceTime() error {
	if m.daily() && m.Public.Phase != engine.PhaseSettle {
		return m.missDailyDeadline()
	}
	verb := m.Public.Phase.Verb()
	for seat := range m.Public.Waiting.All() {
		a := engine.Action{Verb: verb} // a settle stays and pretends
		switch verb {
		case engine.Setup:
			a.Formation = m.private[seat].Offered
			if !m.present.Has(seat) {
				m.setUpAway = m.setUpAway.With(seat)
			}
		case engine.Throw:
			a.Item = RandomSign(m.loop.Rand)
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
	late := m.Public.Waiting & m.People()
	uncovered := late &^ m.seatsWhere(func(seat *store.Seat) bool { return seat.Covered })
	switch {
	case uncovered&^m.moved != 0:
		m.missedDeadline = late
		return m.Abort()
	case uncovered != 0:
		return m.resign(uncovered.First(), engine.OutOfTime)
	}
	return m.change(func() error {
		m.allowance = m.Clock.Base
		for seat := range late.All() {
			if err := m.letComputerStandIn(seat); err != nil {
				return err
			}
		}
		return nil
	})
}

// tiedTooOften reports whether the last rounds of the throw under way all dropped nobody.
func (m *Match) tiedTooOften() bool {
	ties := 0
	for _, e := range slices.Backward(m.Public.Events) {
		if e.Kind == engine.EventOffer || e.Kind == engine.EventNoDraw {
			continue
		}
		if e.Kind != engine.EventThrow || e.Seats != e.Signs.Throwers() || ties == MaxTies {
			break
		}
		ties++
	}
	return ties == MaxTies && m.Public.Throwers != 0
}

// endIdleMatch resigns whoever has kept a live match waiting for too long. If that would
// pick a winner by chance, or leave only absent people, the match is aborted.
func (m *Match) endIdleMatch() error {
	if waiting := m.Public.Waiting; waiting != m.Public.Alive {
		for seat := range waiting.All() {
			if err := m.resign(seat, engine.Away); err != nil || !m.Running() {
				return err
			}
		}
		if m.present&m.Public.Alive != 0 {
			return nil
		}
	}
	return m.Abort()
}
