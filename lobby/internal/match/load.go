package match

import (
	"errors"
	"fmt"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/loop"
)

// Load plays a match's stored actions through the engine. It writes nothing. The error
// is store.ErrNotFound, or says how the match is damaged.
func Load(l *loop.Loop, code string) (*Match, error) {
	row, err := l.Store.Match(code)
	if err != nil {
		return nil, err
	}
	m := newMatch(l, *row)
	actions, err := l.Store.Actions(m.ID)
	if err == nil {
		m.private, err = l.Store.Privates(m.ID)
	}
	if err != nil {
		return nil, err
	}
	for i, a := range actions {
		if _, err := m.apply(a.Seat, a.Action); err != nil || a.Seq != i+1 {
			return nil, fmt.Errorf("action %d is missing or against the rules", i+1)
		}
		m.left, m.chargedAt = a.Clocks, a.At
	}
	if m.Result == engine.Aborted {
		m.abort()
		m.missedDeadline = m.Waiting
	}
	if m.Running() != (m.Result == engine.NoResult) {
		return nil, errors.New("its actions and its result disagree")
	}
	for seat := range m.Public.Waiting.All() {
		if p := &m.private[seat]; m.Public.Phase == engine.PhaseSetup && p.Offered == (engine.Formation{}) { // format 1 stored none
			p.Offered = bot.ShelteredFormation(m.Mode, seat, l.Rand)
		}
	}
	m.resumeClocks()
	return m, nil
}

// resumeClocks lets them run on from their last stored reading. If that is from
// before a restart, a live match first waits for its players.
func (m *Match) resumeClocks() {
	restarted, now := m.loop.Clock.Started, m.loop.Uptime
	m.actedAt, m.clocksSavedAt = max(m.chargedAt, restarted), now
	switch patience := restarted.Add(RestartPatience); {
	case !m.Running():
		m.chargedAt = now
	case m.daily():
		m.chargedAt, m.allowance = now, max(0, m.Deadline.Sub(now))
	case m.Adjourned(): // its clocks stand anyway, and restarts must not keep it for ever
		m.actedAt = m.chargedAt
	case m.chargedAt >= restarted:
	case now < patience:
		m.chargedAt, m.pausedUntil = now, patience
	default:
		m.chargedAt = patience
	}
}
