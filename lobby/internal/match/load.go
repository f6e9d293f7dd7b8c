package match

import (
	"errors"
	"fmt"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/uptime"
)

// load plays the stored actions through the engine.
func (m *Match) load() error {
	db := m.registry.Store
	row, err := db.Match(m.Code)
	if err != nil {
		return err
	}
	actions, errActions := db.Actions(row.ID)
	private, errPrivate := db.Privates(row.ID)
	if err := errors.Join(errActions, errPrivate); err != nil {
		return err
	}
	s := newState(row)
	for i, a := range actions {
		if _, err := s.apply(a.Seat, a.Action); err != nil || a.Seq != i+1 {
			return fmt.Errorf("action %d is missing or against the rules", i+1)
		}
		s.left, s.chargedAt = a.Clocks, a.At
	}
	if row.Result == engine.Aborted {
		s.abort()
		s.overslept = row.Waiting
	}
	if s.running() != (row.Result == engine.NoResult) {
		return errors.New("its actions and its result disagree")
	}
	for seat := range s.public.Waiting.All() {
		if s.public.Phase == engine.PhaseSetup && private[seat].Offered == (engine.Formation{}) { // format 1 stored none
			private[seat].Offered = bot.Formation(think.NewRand())
		}
	}
	s.resumeClocks(db.Uptime.Started, m.now())
	m.begin(s, private)
	return nil
}

// resumeClocks lets them run on from their last stored reading. If that is from
// before a restart, a live match first waits for its players.
func (s *state) resumeClocks(restarted, now uptime.Time) {
	s.actedAt = max(s.chargedAt, restarted)
	switch patience := restarted.Add(RestartPatience); {
	case !s.running():
		s.chargedAt = now
	case s.daily():
		s.chargedAt, s.allowance = now, max(0, s.row.Deadline.Sub(now))
	case s.chargedAt >= restarted:
	case now < patience:
		s.chargedAt, s.resumeUntil = now, patience
	default:
		s.chargedAt = patience
	}
}
