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

// Attendance is who is at the match's table.
type Attendance struct {
	Present engine.Seats
	Watched bool // by anybody, player or spectator
}

// waits is, by seat, when an absent player becomes overdue.
type waits [engine.MaxSeats]uptime.Time

type absence struct {
	Attendance
	returning   engine.Seats // are back, and have yet to get their seats from a stand-in
	waitedSince [engine.MaxSeats]uptime.Time
}

// Attend says who is at the table, and reports whether that is news. It never
// waits: the match takes it in at its next Tick.
func (m *Match) Attend(a Attendance) bool {
	if *m.attendance.Load() == a {
		return false
	}
	m.attendance.Store(new(a))
	return true
}

func (m *Match) takeAttendance() {
	now := *m.attendance.Load()
	m.returning |= now.Present &^ m.Present & m.standIns()
	for seat := range now.Present.All() {
		m.waitedSince[seat] = 0
	}
	m.Attendance = now
}

// standIns returns the seats that the computer plays for their players.
func (m *Match) standIns() engine.Seats {
	if !m.running() {
		return 0
	}
	return seatsWhere(m.row, func(seat *store.Seat) bool { return seat.StandIn }) &^ m.returning
}

func (m *Match) endStandIns() error {
	for seat := range m.returning.All() {
		back := m.row.Seats[seat]
		back.StandIn = false
		if err := m.saveSeat(back); err != nil {
			return err
		}
		m.returning = m.returning.Without(seat)
	}
	return nil
}

// missed returns the seats of a live match that are still in, and played by nobody.
func (m *Match) missed() engine.Seats {
	if m.daily() || !m.running() {
		return 0
	}
	return people(m.row) & m.public.Alive &^ m.Present &^ m.standIns()
}

// startWaiting starts the patience with whoever is away when the match needs them.
func (m *Match) startWaiting() {
	for seat := range (m.missed() & m.public.Waiting).All() {
		if m.waitedSince[seat] == 0 && m.resumeUntil == 0 {
			m.waitedSince[seat] = m.now()
		}
	}
}

func (m *Match) waits() (until waits) {
	for seat := range m.missed().All() {
		if since := max(m.resumeUntil, m.waitedSince[seat]); since != 0 {
			until[seat] = since.Add(AwayPatience)
		}
	}
	return until
}

func (m *Match) overdue() (seats engine.Seats) {
	for seat, until := range m.waits() {
		if until != 0 && until.Reached(m.now()) {
			seats = seats.With(engine.Seat(seat))
		}
	}
	return seats
}

// nextOverdue goes by what was published, so that no seat becomes overdue untold.
func (m *Match) nextOverdue() (next uptime.Time) {
	for seat, until := range m.waits() {
		if !m.Snapshot().Overdue.Has(engine.Seat(seat)) {
			next = uptime.Earliest(next, until)
		}
	}
	return next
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
	return m.inSeat(by, func(store.Seat) error {
		absent := m.row.Seats[seat]
		ahead := m.daily() && m.running() && verdict != ResignSeat && (people(m.row) & m.public.Alive).Has(seat)
		switch {
		case !ahead && !m.overdue().Has(seat):
			return refuse.NotOverdue
		case verdict == LetComputer && m.row.Rated:
			return refuse.Rated
		case ahead:
			absent.Covered = verdict == LetComputer
			return m.saveSeat(absent)
		case verdict == ResignSeat:
			return m.resign(seat, engine.Away)
		case verdict == LetComputer:
			absent.StandIn = true
			return m.saveSeat(absent)
		}
		m.waitedSince[seat] = m.now()
		return nil
	})
}
