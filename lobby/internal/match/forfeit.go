package match

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
)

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
