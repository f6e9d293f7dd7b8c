package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/uptime"
)

// NoShows returns the people who spoilt a match that is over: whoever aborted it,
// or let their time run out without ever moving.
func (s *Snapshot) NoShows() engine.Seats {
	seats := s.state.overslept
	for _, e := range s.Public.Events {
		if e.Kind == engine.EventResign && (s.Result == engine.Aborted || e.Reason != engine.NoReason) {
			seats = seats.With(e.Seat)
		}
	}
	return seats & people(s.Match) &^ s.state.moved
}

// Quitters returns the people who, with this change, have left the match before
// their first move. One who only gets away from an absent player is not among them.
func (c Change) Quitters() engine.Seats {
	before, after := c.Before, c.After
	if !c.Ended() && before.Public.Alive == after.Public.Alive {
		return 0
	}
	seats := after.state.overslept
	for _, e := range after.Public.Events[len(before.Public.Events):] {
		letDown := slices.ContainsFunc(before.waits[:], func(until uptime.Time) bool { return until != 0 })
		if e.Kind == engine.EventResign && (e.Reason != engine.NoReason || !letDown) {
			seats = seats.With(e.Seat)
		}
	}
	return seats & people(after.Match) &^ after.state.moved
}
