package match

import "tsuefa/engine"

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
