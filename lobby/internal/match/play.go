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

// ending returns nil unless next is the end.
func (m *Match) ending(next *state) *store.Ending {
	if next.running() {
		return nil
	}
	end := &store.Ending{
		Result: next.public.Result, Standing: m.row.Sides(next.public.Alive), Course: ladder.CourseOf(&next.public),
		Overslept: next.overslept, At: time.Now(),
	}
	if !m.calledOff {
		end.Absent = people(m.row) &^ m.Present
	}
	return end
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
