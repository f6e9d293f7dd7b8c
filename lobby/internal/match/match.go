// Package match runs one match: its secrets, its clocks and its computer players. It
// knows players by their IDs alone. Its methods write to the store as they change the
// match. They run in a step of the loop, which takes both back if anything fails.
package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
)

// Match is a match in memory. Its exported fields are public knowledge, and For is the only
// way to a seat's secrets. It shares nothing that it changes, so the undo log can copy it.
type Match struct {
	store.Match
	Public engine.View // what spectators see

	loop    *loop.Loop
	game    engine.Match
	private [engine.MaxSeats]store.Private
	timing
	absence
	computing

	moved          engine.Seats            // have made a move
	missedDeadline engine.Seats            // the daily one that aborted the match
	offers         [engine.MaxSeats]uint8  // draw offers that each seat has been the first to make
	lastMoved      [engine.MaxSeats]int    // how many events there were after each seat's latest move
	lastClash      *[engine.MaxFigures]int // and after each figure's latest clash
}

func newMatch(l *loop.Loop, row store.Match) *Match {
	m := &Match{Match: row, loop: l, game: engine.NewMatch(row.Mode), timing: newTiming(&row), lastClash: new([engine.MaxFigures]int)}
	m.Public = m.game.View(engine.NoSeat)
	return m
}

// Running reports whether the match is not over.
func (m *Match) Running() bool { return m.Public.Phase != engine.PhaseOver }

// StillIn reports whether the match is running, and the player is not out.
func (m *Match) StillIn(id person.ID) bool { return m.Running() && m.Public.Alive.Has(m.SeatOf(id)) }

// Alone reports whether one person plays only computer players, with nothing at stake for others.
func (m *Match) Alone() bool { return m.People().Len() == 1 && m.Tournament == "" }

// People returns the seats that no computer player has.
func (m *Match) People() engine.Seats {
	return m.seatsWhere(func(s *store.Seat) bool { return s.Computer == 0 })
}

func (m *Match) daily() bool { return m.Clock.Daily() }

func (m *Match) seatsWhere(test func(*store.Seat) bool) (seats engine.Seats) {
	for i := range m.Seats {
		if test(&m.Seats[i]) {
			seats = seats.With(engine.Seat(i))
		}
	}
	return seats
}

// check says why the rules would refuse an action.
func (m *Match) check(seat engine.Seat, a engine.Action) error {
	trial := m.game
	return trial.Apply(seat, a)
}

// apply plays an action in memory, and returns what is to be stored of it.
func (m *Match) apply(seat engine.Seat, a engine.Action) (store.Action, error) {
	if err := m.game.Apply(seat, a); err != nil {
		return store.Action{}, err
	}
	before := m.Public
	m.Public = m.game.View(engine.NoSeat)
	events := len(m.Public.Events)
	switch {
	case a.Verb == engine.Move:
		m.moved, m.lastMoved[seat] = m.moved.With(seat), events
	case a.Verb == engine.Draw && before.Offers == 0:
		m.offers[seat]++
	}
	for _, e := range m.Public.Events[len(before.Events):] {
		if e.Kind == engine.EventClash {
			m.lastClash = new(*m.lastClash)
			m.lastClash[e.Clash.Attacker.Figure], m.lastClash[e.Clash.Defender.Figure] = events, events
		}
	}
	m.advanceClocks(&before, seat, a.Verb)
	return store.Action{Seq: m.Public.Seq, Play: record.Play{Seat: seat, Action: a}, Clocks: m.left, At: m.chargedAt}, nil
}

// change is the way of every change that is stored: charge the clock, make the change,
// and store what follows from it. A write that gets through also ends a stall.
func (m *Match) change(f func() error) error {
	m.charge()
	m.stalled, m.awaitsRelease = false, true
	if err := f(); err != nil {
		return err
	}
	if m.Running() {
		if m.saveSchedule(m.schedule()); m.daily() {
			m.SavePositions()
		}
		m.startWaiting()
	} else if m.Result == engine.NoResult {
		m.Result, m.Course, m.Ended, m.Waiting = m.Public.Result, ladder.CourseOf(&m.Public), m.loop.Now, m.missedDeadline
		m.Seats = m.loop.Store.FinishMatch(&m.Match, m.Sides(m.Public.Alive))
		m.scheduleExpiry()
		m.loop.LogAfterCommit("match ended", "match", m.Code, "result", m.Result.String(), "actions", m.Public.Seq)
	}
	return nil
}

func (m *Match) saveSeat(seat store.Seat) error {
	return m.change(func() error {
		m.Seats = slices.Clone(m.Seats)
		m.Seats[seat.Seat] = seat
		m.loop.Store.SaveSeat(m.ID, seat)
		return nil
	})
}
