package match

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// What a live match with a clock allows for the steps that are not moves.
const (
	SetupTime    = 2 * time.Minute
	DecisionTime = 20 * time.Second // for a throw or a settle
)

// timing is a match's clocks.
type timing struct {
	left        store.Clocks  // for the moves of a live match
	allowance   time.Duration // for any other step that is under way
	chargedAt   uptime.Time   // left and allowance are as of then
	actedAt     uptime.Time
	resumeUntil uptime.Time // after a restart, the clocks wait for the players until then
	stalled     bool        // they also stand while the disk fails
}

func newTiming(row *store.Match) timing {
	t := timing{allowance: allowanceFor(row, engine.PhaseSetup), chargedAt: row.Begun, actedAt: row.Begun}
	if first := cmp.Or(row.Clock.Base, row.Clock.Increment); !row.Clock.Daily() { // 0+3 has time for a first move
		t.left = store.Clocks{first, first, first, first}
	}
	return t
}

func allowanceFor(row *store.Match, phase engine.Phase) time.Duration {
	switch {
	case row.Clock.Daily():
		return row.Clock.Base
	case phase == engine.PhaseSetup:
		return SetupTime
	}
	return DecisionTime
}

func (s *state) paused() bool { return s.stalled || s.resumeUntil != 0 }

// ticking returns the time that is running out, or nil if none is.
func (s *state) ticking() *time.Duration {
	switch {
	case s.row.Clock.None() || s.paused() || !s.running():
		return nil
	case s.public.Phase == engine.PhaseMove && !s.daily():
		return &s.left[s.public.Turn]
	}
	return &s.allowance
}

// liveClockRuns reports whether a seat's own clock is what is ticking.
func (s *state) liveClockRuns() bool { return s.ticking() != nil && s.ticking() != &s.allowance }

// deadline is when the ticking time is used up, or never.
func (s *state) deadline() uptime.Time {
	if left := s.ticking(); left != nil {
		return s.chargedAt.Add(*left)
	}
	return 0
}

func (s *state) charge(now uptime.Time) {
	if left := s.ticking(); left != nil {
		*left = max(0, *left-now.Sub(s.chargedAt))
	}
	s.chargedAt = now
}

// advanceClocks follows an action.
func (s *state) advanceClocks(before *engine.View, seat engine.Seat, verb engine.Verb) {
	after := &s.public
	roundShown := verb == engine.Throw && len(after.Events) > len(before.Events)
	if after.Phase != before.Phase || after.Turn != before.Turn || verb == engine.Move || roundShown {
		s.allowance = allowanceFor(s.row, after.Phase)
	}
	if verb == engine.Move {
		s.left[seat] += s.row.Clock.Increment
	}
	s.actedAt = s.chargedAt
}

// clocksAt returns what to store of the clocks, as they stand at a moment.
func (s state) clocksAt(now uptime.Time) store.Action {
	s.charge(now)
	return store.Action{Seq: s.public.Seq, Clocks: s.left, At: now}
}

// Time is the state of a match's clocks at the moment At.
type Time struct {
	At       time.Time
	Left     [engine.MaxSeats]time.Duration
	Running  engine.Seat
	Deadline time.Time
	Paused   bool
}

func (s *state) shownTime(clock *uptime.Clock) Time {
	shown := Time{At: clock.Wall(s.chargedAt), Running: engine.NoSeat, Paused: s.paused() && s.running()}
	for seat := range s.row.Mode.Seats().All() {
		switch {
		case !s.daily():
			shown.Left[seat] = s.left[seat]
		case s.public.Waiting.Has(seat):
			shown.Left[seat] = s.allowance
		default:
			shown.Left[seat] = s.row.Clock.Base
		}
	}
	if s.ticking() != nil && s.public.Phase == engine.PhaseMove {
		shown.Running = s.public.Turn
	}
	if s.ticking() == &s.allowance {
		shown.Deadline = clock.Wall(s.deadline())
	}
	return shown
}
