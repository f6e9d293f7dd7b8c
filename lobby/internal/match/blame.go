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

// Spoilers returns the people who have ended a match by leaving it, or missing a deadline, before their first move.
func (m *Match) Spoilers() engine.Seats {
	seats := m.missedDeadline
	for _, e := range m.Public.Events {
		if e.Kind == engine.EventResign && (m.Result == engine.Aborted || m.Mode == engine.Duel) { // a larger match goes on
			seats = seats.With(e.Seat)
		}
	}
	return seats & m.People() &^ m.moved
}

// UnseenFormation returns a seat's, if the match was aborted before anything could give it away.
func (m *Match) UnseenFormation(seat engine.Seat) (f engine.Formation) {
	if m.Result != engine.Aborted || m.moved != 0 {
		return f
	}
	actions, _ := m.loop.Store.Actions(m.ID) // without them, the player sets up again
	for _, a := range actions {
		if a.Seat == seat && a.Action.Verb == engine.Setup {
			f = a.Action.Formation
		}
	}
	return f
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
