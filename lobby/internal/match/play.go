package match

import (
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// maxOffers keeps draw offers from pestering, signalling or filling the disk.
// Joining another's offer does not count.
const maxOffers = 5

// Act plays a player's action and returns its number. With asBot, the seat is
// shown as a bot's from then on.
func (m *Match) Act(id person.ID, a engine.Action, asBot bool) (seq int, err error) {
	err = m.inSeat(id, func(seat store.Seat) error {
		opensOffer := a.Verb == engine.Draw && m.public.Offers == 0 && m.check(seat.Seat, a) == nil
		if opensOffer && m.offers[seat.Seat] >= maxOffers {
			return refuse.TooManyOffers.About(strconv.Itoa(maxOffers))
		}
		seq = m.public.Seq + 1
		if seat.StandIn || asBot && !seat.Bot {
			seat.StandIn, seat.Bot = false, seat.Bot || asBot
			return m.play(seat.Seat, a, seat)
		}
		return m.play(seat.Seat, a)
	})
	return seq, err
}

// inSeat is change for the match's own players.
func (m *Match) inSeat(id person.ID, f func(store.Seat) error) error {
	return m.change(func() error {
		seat := m.row.SeatOf(id)
		switch {
		case seat != engine.NoSeat:
			return f(m.row.Seats[seat])
		case m.running():
			return refuse.NotSeated
		}
		return m.check(engine.Red, engine.Action{Verb: engine.Resign}) // the rules' own "it is over"
	})
}

// play stores an action, together with any seats that it changes.
func (m *Match) play(seat engine.Seat, a engine.Action, changed ...store.Seat) error {
	next := m.state
	next.charge(m.now())
	actions, err := next.applyAndThrow(seat, a)
	if err != nil {
		return err
	}
	for _, seat := range changed {
		next.setSeat(seat)
	}
	return m.commit(next, store.Update{Actions: actions, Seats: changed, Ending: m.ending(&next)})
}

func (m *Match) resign(seat engine.Seat, reason engine.Reason) error {
	return m.play(seat, engine.Action{Verb: engine.Resign, Reason: reason})
}

// Abort calls the match off, and reveals nothing.
func (m *Match) Abort() error { return m.change(m.abort) }

// AbortOrRetry is Abort, tried until it can be stored.
func (m *Match) AbortOrRetry() {
	_ = m.change(func() error {
		m.abortDue = true
		return m.abort()
	})
}

// CallOff is AbortOrRetry for a match that its only player has left for another.
// It puts nothing into their inbox.
func (m *Match) CallOff() {
	_ = m.change(func() error {
		m.abortDue, m.calledOff = true, true
		return m.abort()
	})
}

func (m *Match) abort() error { return m.abortFor(0) }

// abortFor notes the seats whose missed deadline is the cause.
func (m *Match) abortFor(overslept engine.Seats) error {
	if !m.running() {
		return refuse.Finished
	}
	next := m.state
	next.abort()
	next.overslept = overslept
	return m.commit(next, store.Update{Ending: m.ending(&next)})
}

// ending returns nil unless next is the end.
func (m *Match) ending(next *state) *store.Ending {
	if next.running() {
		return nil
	}
	end := &store.Ending{Result: next.public.Result, Course: ladder.CourseOf(&next.public), Overslept: next.overslept, At: time.Now()}
	if !m.calledOff {
		end.Absent = people(m.row) &^ m.Present
	}
	for seat := range next.public.Alive.All() {
		end.Standing |= m.row.Mode.Side(seat)
	}
	return end
}

// Forfeit resigns the seat of an account that the store has marked as banned or
// deleted. If that cannot be stored now, it is tried until it can.
func (m *Match) Forfeit(id person.ID) {
	_ = m.inSeat(id, func(seat store.Seat) error {
		seat.Forfeit = true
		m.setSeat(seat)
		return m.resignForfeited()
	})
}

// forfeited returns the seats that are still in, though their accounts are banned or gone.
func (s *state) forfeited() engine.Seats {
	return s.public.Alive & seatsWhere(s.row, func(seat *store.Seat) bool { return seat.Forfeit || seat.Player == 0 && seat.Computer == 0 })
}

func (m *Match) resignForfeited() (err error) {
	for err == nil && m.running() && m.forfeited() != 0 {
		err = m.resign(m.forfeited().First(), engine.Away)
	}
	return err
}

// Leave stores that a player who is out has left the table, so that a restart
// does not lead them back to it.
func (m *Match) Leave(id person.ID) {
	_ = m.inSeat(id, func(seat store.Seat) error {
		if !m.running() {
			return nil
		}
		seat.Gone = true
		return m.saveSeat(seat)
	})
}
