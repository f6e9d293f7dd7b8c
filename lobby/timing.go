package lobby

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

const (
	setupTime    = 2 * time.Minute
	decisionTime = 20 * time.Second // for a throw or a settle
)

// timing is a match's clocks.
type timing struct {
	clock      Clock
	left       store.Clocks
	allowance  time.Duration // left for the setup, throw or settle under way
	chargedAt  time.Time     // left and allowance are as of then
	savedAt    time.Time     // when left was last stored
	actedAt    time.Time
	pauseUntil time.Time // zero unless the clocks stand still
	resuming   bool      // the pause is for the players to come back after a restart
}

func newTiming(clock Clock, phase engine.Phase) timing {
	now, first := time.Now(), cmp.Or(clock.Base, clock.Increment) // 0+3 has time for a first move
	return timing{
		clock: clock, left: store.Clocks{first, first, first, first},
		allowance: allowanceFor(phase), chargedAt: now, savedAt: now, actedAt: now,
	}
}

func allowanceFor(phase engine.Phase) time.Duration {
	if phase == engine.PhaseSetup {
		return setupTime
	}
	return decisionTime
}

func (m *match) paused() bool { return !m.pauseUntil.IsZero() }

// ticking returns the time that is running out, or nil if none is.
func (m *match) ticking() *time.Duration {
	switch {
	case m.clock.none() || m.paused() || m.public.Phase == engine.PhaseOver:
		return nil
	case m.public.Phase == engine.PhaseMove:
		return &m.left[m.public.Turn]
	}
	return &m.allowance
}

// deadline is when the ticking time is used up, or zero.
func (m *match) deadline() time.Time {
	if left := m.ticking(); left != nil {
		return m.chargedAt.Add(*left)
	}
	return time.Time{}
}

func (m *match) charge(now time.Time) {
	if left := m.ticking(); left != nil {
		*left = max(0, *left-now.Sub(m.chargedAt))
	}
	m.chargedAt = now
}

// advance sets the clocks after a stored action. The disk's time is nobody's.
func (m *match) advance(action *store.Action, next *engine.View) {
	roundShown := action.Action.Verb == engine.Throw && len(next.Events) > len(m.public.Events)
	if next.Phase != m.public.Phase || roundShown {
		m.allowance = allowanceFor(next.Phase)
	}
	now := time.Now()
	m.left, m.chargedAt, m.savedAt, m.actedAt = action.Clocks, now, now, now
	if !m.resuming {
		m.pauseUntil = time.Time{}
	}
}

func (m *match) pause(d time.Duration) {
	now := time.Now()
	m.charge(now)
	if until := now.Add(d); until.After(m.pauseUntil) {
		m.pauseUntil = until
	}
}

func (m *match) unpause() {
	m.charge(time.Now())
	m.pauseUntil, m.resuming = time.Time{}, false
}

func (m *match) snapshotTime() Time {
	shown := Time{At: m.chargedAt, Running: engine.NoSeat, Paused: m.paused() && m.public.Phase != engine.PhaseOver}
	for seat := range m.public.Mode.Seats().All() {
		shown.Left[seat] = m.left[seat]
	}
	switch {
	case m.ticking() == nil:
	case m.public.Phase == engine.PhaseMove:
		shown.Running = m.public.Turn
	default:
		shown.Deadline = m.deadline()
	}
	return shown
}
