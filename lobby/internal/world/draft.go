package world

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/seating"
)

// offerFormations keeps a draft for everybody at a daily table that has not started: the
// formation that they have set up, or else a sheltered one for their seat.
func (t *Table) offerFormations(before *seating.Table) {
	for seat := range engine.Seat(engine.MaxSeats) {
		now, was := &t.Chairs[seat], &before.Chairs[seat]
		switch {
		case !t.Daily() || t.Match != nil || now.Player == 0:
			t.drafts[seat] = engine.Formation{}
		case t.drafts[seat] != engine.Formation{} && now.Player == was.Player && now.Formation == was.Formation:
		case now.Formation != engine.Formation{}:
			t.drafts[seat] = now.Formation
		default:
			t.drafts[seat] = bot.ShelteredFormation(t.Mode, seat, t.world.Rand)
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
		t.drafts[s.Seat()] = formation
		return nil
	})
}
