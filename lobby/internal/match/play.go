package match

import (
	"math/rand/v2"
	"strconv"

	"tsuefa/engine"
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
	seat, err := m.ownSeat(id)
	if err != nil {
		return 0, err
	}
	opensOffer := a.Verb == engine.Draw && m.Public.Offers == 0 && m.check(seat.Seat, a) == nil
	if opensOffer && m.offers[seat.Seat] >= maxOffers {
		return 0, refuse.TooManyOffers.About(strconv.Itoa(maxOffers))
	}
	if m.Running() && (seat.StandIn || asBot && !seat.Bot) {
		seat.StandIn, seat.Bot = false, seat.Bot || asBot
		if err := m.saveSeat(seat); err != nil {
			return 0, err
		}
	}
	seq = m.Public.Seq + 1
	return seq, m.play(seat.Seat, a)
}

// ownSeat refuses somebody who does not play in the match.
func (m *Match) ownSeat(id person.ID) (store.Seat, error) {
	switch seat := m.SeatOf(id); {
	case seat != engine.NoSeat:
		return m.Seats[seat], nil
	case m.Running():
		return store.Seat{}, refuse.NotSeated
	}
	return store.Seat{}, m.check(engine.Red, engine.Action{Verb: engine.Resign}) // the rules' own "it is over"
}

// play stores an action. In a daily match the server then throws for everybody, so that a turn is one visit.
func (m *Match) play(seat engine.Seat, a engine.Action) error {
	return m.change(func() error {
		for {
			action, err := m.apply(seat, a)
			if err != nil {
				return err
			}
			m.loop.Store.AddAction(m.ID, action)
			if m.clocksSavedAt = m.chargedAt; !m.daily() || m.Public.Phase.Verb() != engine.Throw {
				return nil
			}
			seat, a = m.Public.Waiting.First(), engine.Action{Verb: engine.Throw, Item: RandomSign(m.loop.Rand)}
		}
	})
}

// RandomSign is what the server throws for somebody.
func RandomSign(rng *rand.Rand) engine.Item { return engine.Rock + engine.Item(rng.IntN(3)) }

func (m *Match) resign(seat engine.Seat, reason engine.Reason) error {
	return m.play(seat, engine.Action{Verb: engine.Resign, Reason: reason})
}

// Forfeit resigns the seat of an account that is banned or is being deleted, if it is still in.
func (m *Match) Forfeit(id person.ID) error {
	if !m.StillIn(id) {
		return nil
	}
	return m.resign(m.SeatOf(id), engine.Away)
}

// Abort calls the match off, and reveals nothing.
func (m *Match) Abort() error {
	if !m.Running() {
		return refuse.Finished
	}
	return m.change(func() error { m.abort(); return nil })
}

func (m *Match) abort() {
	m.game.Abort()
	m.Public = m.game.View(engine.NoSeat)
}
