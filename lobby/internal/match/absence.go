package match

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
)

// AwayPatience is how long a live match waits for an absent player before the others may decide.
const AwayPatience = 2 * time.Minute

type absence struct {
	present     engine.Seats
	watched     bool         // by anybody, player or spectator
	returning   engine.Seats // are back, and have yet to get their seats from a stand-in
	setUpAway   engine.Seats // the server has set up for them, and they have not been at the table since
	waitedSince [engine.MaxSeats]uptime.Time
}

// Attend says who is at the table. It writes nothing.
func (m *Match) Attend(present engine.Seats, watched bool) {
	if m.Alone() && present != m.present { // the clocks stop or start
		m.charge()
	}
	m.returning |= present &^ m.present & m.StandIns()
	m.setUpAway &^= present
	for seat := range present.All() {
		m.waitedSince[seat] = 0
	}
	if m.present, m.watched = present, watched; m.pausedUntil != 0 && m.missed() == 0 {
		m.endPause()
	}
	m.startWaiting()
}

// StandIns returns the seats that the computer plays for their players.
func (m *Match) StandIns() engine.Seats {
	if !m.Running() {
		return 0
	}
	return m.seatsWhere(func(seat *store.Seat) bool { return seat.StandIn }) &^ m.returning
}

func (m *Match) letComputerStandIn(seat engine.Seat) error {
	absent := m.Seats[seat]
	absent.StandIn = true
	return m.saveSeat(absent)
}

func (m *Match) endStandIn(seat engine.Seat) error {
	back := m.Seats[seat]
	back.StandIn, m.returning = false, m.returning.Without(seat)
	return m.saveSeat(back)
}

// missed returns the seats of a live match that are still in, are played by nobody, and keep others waiting.
func (m *Match) missed() engine.Seats {
	if m.daily() || !m.Running() || m.Alone() {
		return 0
	}
	return m.People() & m.Public.Alive &^ m.present &^ m.StandIns()
}

// NoShows returns the people who have neither set up themselves nor come to the table.
func (m *Match) NoShows() engine.Seats {
	seats := m.setUpAway
	if m.Public.Phase == engine.PhaseSetup {
		seats |= m.Public.Waiting
	}
	return seats & m.missed() &^ m.moved
}

// startWaiting starts the patience with whoever is away when the match needs them.
func (m *Match) startWaiting() {
	for seat := range (m.missed() & m.Public.Waiting).All() {
		if m.waitedSince[seat] == 0 && m.pausedUntil == 0 {
			m.waitedSince[seat] = m.loop.Uptime
		}
	}
}

// OverdueAt returns when an absent seat becomes overdue, and never while the match does not wait for it.
func (m *Match) OverdueAt(seat engine.Seat) uptime.Time {
	since := max(m.pausedUntil, m.waitedSince[seat])
	if since == 0 || !m.missed().Has(seat) {
		return 0
	}
	return since.Add(AwayPatience)
}

// Overdue returns the seats that have been absent for so long that the others may decide.
func (m *Match) Overdue() (seats engine.Seats) {
	for seat := range m.missed().All() {
		if m.OverdueAt(seat).Reached(m.loop.Uptime) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// NextOverdue returns when Overdue next grows, or never.
func (m *Match) NextOverdue() (next uptime.Time) {
	for seat := range (m.missed() &^ m.Overdue()).All() {
		next = uptime.Earliest(next, m.OverdueAt(seat))
	}
	return next
}

// Coverable returns the seats that the computer may be asked to play if they miss a daily deadline,
// so that one absence does not end the others' match.
func (m *Match) Coverable() engine.Seats {
	if !m.daily() || !m.Running() || m.Rated || m.Alone() {
		return 0
	}
	return m.People() & m.Public.Alive
}

// Verdict is what the others decide about an absent player.
type Verdict string

// The verdicts.
const (
	WaitOn      Verdict = "wait"
	ResignSeat  Verdict = "resign"
	LetComputer Verdict = "computer"
)

// Decide carries out a verdict on a seat that is overdue. In a daily match it is
// given ahead, and says whether the computer stands in if the seat misses a deadline.
func (m *Match) Decide(by person.ID, seat engine.Seat, verdict Verdict) error {
	if _, err := m.ownSeat(by); err != nil {
		return err
	}
	ahead := m.daily() && m.Running() && verdict != ResignSeat && (m.People() & m.Public.Alive).Has(seat)
	switch {
	case !ahead && !m.Overdue().Has(seat):
		return refuse.NotOverdue
	case verdict == LetComputer && m.Rated:
		return refuse.Rated
	case ahead:
		absent := m.Seats[seat]
		absent.Covered = verdict == LetComputer
		return m.saveSeat(absent)
	case verdict == ResignSeat:
		return m.resign(seat, engine.Away)
	case verdict == LetComputer:
		return m.letComputerStandIn(seat)
	}
	m.waitedSince[seat] = m.loop.Uptime
	return nil
}
