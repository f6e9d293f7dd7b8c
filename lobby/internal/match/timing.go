package match

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// What a live match with a clock allows for the steps that are not moves.
const (
	SetupTime           = 2 * time.Minute
	TournamentSetupTime = 30 * time.Second // where an arena's time runs, or a round waits
	DecisionTime        = 20 * time.Second // for a throw or a settle
)

// timing is a match's clocks.
type timing struct {
	left          store.Clocks  // for the moves of a live match
	allowance     time.Duration // for any other step that is under way
	chargedAt     uptime.Time   // left and allowance are as of then
	actedAt       uptime.Time
	clocksSavedAt uptime.Time
	awaitsRelease bool        // it has changed in this batch, and the players have yet to see that
	pausedUntil   uptime.Time // after a restart, the clocks wait for the players until then
	stalled       bool        // they also stand while the disk fails
	retryAt       uptime.Time // while stalled
}

func newTiming(row *store.Match) timing {
	t := timing{allowance: allowanceFor(row, engine.PhaseSetup), chargedAt: row.Begun, actedAt: row.Begun, clocksSavedAt: row.Begun}
	if first := cmp.Or(row.Clock.Base, row.Clock.Increment); !row.Clock.Daily() { // 0+3 has time for a first move
		t.left = store.Clocks{first, first, first, first}
	}
	return t
}

func allowanceFor(row *store.Match, phase engine.Phase) time.Duration {
	switch {
	case row.Clock.Daily():
		return row.Clock.Base
	case phase == engine.PhaseSetup && row.Tournament != "":
		return TournamentSetupTime
	case phase == engine.PhaseSetup:
		return SetupTime
	}
	return DecisionTime
}

func (m *Match) paused() bool { return m.stalled || m.pausedUntil != 0 || m.Adjourned() }

func (m *Match) endPause() {
	m.charge()
	m.pausedUntil = 0
	m.startWaiting()
}

// ticking returns the time that is running out, or nil if none is.
func (m *Match) ticking() *time.Duration {
	switch {
	case m.Clock.None() || m.paused() || !m.Running():
		return nil
	case m.Public.Phase == engine.PhaseMove && !m.daily():
		return &m.left[m.Public.Turn]
	}
	return &m.allowance
}

// liveClockRuns reports whether a seat's own clock is what is ticking.
func (m *Match) liveClockRuns() bool { return m.ticking() != nil && m.ticking() != &m.allowance }

// deadline is when the ticking time is used up, or never.
func (m *Match) deadline() uptime.Time {
	if left := m.ticking(); left != nil {
		return m.chargedAt.Add(*left)
	}
	return 0
}

// charge runs the clock up to the moment at which the present input arrived. So a long
// queue charges nobody. An input may have arrived before the clock was last started.
// No time counts between a change and its release, though later steps of its batch arrived later.
func (m *Match) charge() {
	now := max(m.chargedAt, m.loop.Uptime)
	if left := m.ticking(); left != nil && !m.awaitsRelease {
		*left = max(0, *left-now.Sub(m.chargedAt))
	}
	m.chargedAt = now
}

// Release starts the next clock at the moment when a change is shown, so that a slow disk
// charges nobody. It reports whether the match has changed in this batch.
func (m *Match) Release(now uptime.Time) bool {
	if !m.awaitsRelease {
		return false
	}
	m.awaitsRelease, m.chargedAt = false, now
	return true
}

// advanceClocks follows an action.
func (m *Match) advanceClocks(before *engine.View, seat engine.Seat, verb engine.Verb) {
	after := &m.Public
	roundShown := verb == engine.Throw && len(after.Events) > len(before.Events)
	if after.Phase != before.Phase || after.Turn != before.Turn || verb == engine.Move || roundShown {
		m.allowance = allowanceFor(&m.Match, after.Phase)
	}
	if verb == engine.Move {
		m.left[seat] += m.Clock.Increment
	}
	m.actedAt = m.chargedAt
}

// Time returns the clocks as everybody is shown them.
func (m *Match) Time() protocol.Time {
	clock := m.loop.Clock
	shown := protocol.Time{At: clock.Wall(m.chargedAt), Running: engine.NoSeat, Paused: m.paused() && m.Running()}
	for seat := range m.Mode.Seats().All() {
		switch {
		case !m.daily():
			shown.Left[seat] = m.left[seat]
		case m.Public.Waiting.Has(seat):
			shown.Left[seat] = m.allowance
		default:
			shown.Left[seat] = m.Clock.Base
		}
	}
	if m.ticking() != nil && m.Public.Phase == engine.PhaseMove {
		shown.Running = m.Public.Turn
	}
	if m.ticking() == &m.allowance {
		shown.Deadline = m.DueDate()
	}
	return shown
}

// DueDate returns when whoever the match waits for has to act, and the zero time for never.
func (m *Match) DueDate() time.Time { return m.loop.Clock.Wall(m.deadline()) }
