package world

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/seating"
)

// offerFormations gives a draft formation to each player at a daily table that has not started, if they have none or
// have changed seats. The draft is the formation that they have set up, or else a sheltered one for their seat.
func (t *Table) offerFormations(before *seating.Table) {
	if !t.Daily() || t.Match != nil {
		return
	}
	for seat := range t.People().All() {
		c := &t.Chairs[seat]
		if was := before.SeatOf(c.Player); c.Draft == (engine.Formation{}) || was != seat && was != engine.NoSeat {
			c.Draft = cmp.Or(c.Formation, bot.ShelteredFormation(t.Mode, seat, t.world.Rand))
		}
	}
}

// Draft changes the formation that is offered to the session's player.
func (s *Session) Draft(formation engine.Formation) error {
	t := s.Table
	return s.EditPrivate(func(m *match.Match) error {
		if m != nil {
			return m.Draft(s.Player.ID, formation)
		}
		t.Chairs[s.Seat()].Draft = formation
		s.world.Store.SaveTable(&t.TableRow)
		return nil
	})
}
