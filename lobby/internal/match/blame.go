package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/tournament"
)

// Quitters returns the people who have left the match before their first move, since it was as
// before. Somebody who only gets away from an absent player is not among them.
func (m *Match) Quitters(before *Match) engine.Seats {
	seats := m.missedDeadline &^ before.missedDeadline
	for _, e := range m.Public.Events[len(before.Public.Events):] {
		if e.Kind == engine.EventResign && (e.Reason != engine.NoReason || !before.waitsForAbsent()) {
			seats = seats.With(e.Seat)
		}
	}
	return seats & m.People() &^ m.moved
}

func (m *Match) waitsForAbsent() bool { return m.Overdue() != 0 || m.NextOverdue() != 0 }

// TournamentResult says what a match that is over means for its game. Whoever aborted
// it, or let their time run out without ever moving, has forfeited.
func (m *Match) TournamentResult() tournament.Result {
	events, absent := m.Public.Events, m.missedDeadline
	for _, e := range events {
		if e.Kind == engine.EventResign && (m.Result == engine.Aborted || e.Reason != engine.NoReason) {
			absent = absent.With(e.Seat)
		}
	}
	clashed := slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.EventClash })
	agreed := len(events) > 1 && events[len(events)-2].Kind == engine.EventOffer
	return tournament.Result{Result: m.Result, Winners: m.Public.Winners, Early: agreed && !clashed, Absent: absent & m.People() &^ m.moved}
}
