package lobby

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// What a seat keeps to itself beside the match. It outlasts a connection, but is not stored.

func (s *Session) draft(args []string) error {
	return s.inSeat(func(t *table, seat engine.Seat) (err error) {
		if t.match == nil {
			return errNotStarted
		}
		formation := bot.Formation(newRand())
		if len(args) > 0 {
			if formation, err = engine.ParseFormation(args[0]); err != nil {
				return err
			}
		}
		if err := t.match.check(seat, engine.Action{Verb: engine.Setup, Formation: formation}); err != nil {
			return err
		}
		t.match.offered[seat] = formation
		t.showOnly(seat)
		return nil
	})
}

// Note writes down what the player takes a figure for, or with NoItem rubs that out.
func (s *Session) Note(figure engine.FigureID, item engine.Item) error {
	return s.lobby.locked(func() error {
		return s.inSeat(func(t *table, seat engine.Seat) error {
			if t.match == nil {
				return errNotStarted
			}
			t.match.notes[seat][figure] = item
			t.showOnly(seat)
			return nil
		})
	})
}

// dropNotes rubs out the guesses about figures that a clash has shown.
func (m *match) dropNotes(events []engine.Event) {
	for _, e := range events {
		for seat := range m.notes {
			if e.Kind == engine.EventClash {
				m.notes[seat][e.Clash.Attacker.Figure], m.notes[seat][e.Clash.Defender.Figure] = engine.NoItem, engine.NoItem
			}
		}
	}
}

// showOnly wakes nobody else: even that somebody shuffles or guesses is their own affair.
func (t *table) showOnly(seat engine.Seat) {
	t.shown[seat] = nil
	for _, own := range t.chairs[seat].player.seatedSessions() {
		t.show(own, false)
	}
}
