package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// What a seat keeps to itself. It is stored, but no change of it is published:
// even that somebody shuffles or guesses is their own affair.

// Draft sets the formation that is played if the player's time runs out.
func (m *Match) Draft(id person.ID, formation engine.Formation) error {
	err := m.inSeat(id, func(seat store.Seat) error {
		return m.check(seat.Seat, engine.Action{Verb: engine.Setup, Formation: formation})
	})
	if err != nil {
		return err
	}
	return m.editPrivate(id, func(_ *Snapshot, p *store.Private) error {
		p.Offered = formation
		return nil
	})
}

// Note writes down what the player takes a figure for, or with NoItem rubs that out.
func (m *Match) Note(id person.ID, figure engine.FigureID, item engine.Item) error {
	return m.editPrivate(id, func(s *Snapshot, p *store.Private) error {
		if figure >= engine.NoFigure || !s.Mode.Seats().Has(figure.Seat()) || item > engine.Captain {
			return refuse.BadNote
		}
		p.Notes = slices.DeleteFunc(slices.Clone(p.Notes), func(n store.Note) bool { return n.Figure == figure })
		if item != engine.NoItem {
			p.Notes = append(p.Notes, store.Note{Figure: figure, Item: item, Events: len(s.Public.Events)})
		}
		return nil
	})
}

// MarkSeen stores how many events the player has been shown.
func (m *Match) MarkSeen(id person.ID, events int) error {
	return m.editPrivate(id, func(_ *Snapshot, p *store.Private) error {
		p.Seen = max(p.Seen, events)
		return nil
	})
}

func (m *Match) editPrivate(id person.ID, edit func(*Snapshot, *store.Private) error) error {
	m.privateMu.Lock()
	defer m.privateMu.Unlock()
	s := m.Snapshot()
	seat := s.SeatOf(id)
	if seat == engine.NoSeat {
		return refuse.NotSeated
	}
	next := *m.private[seat].Load()
	if err := edit(s, &next); err != nil {
		return err
	}
	if err := m.registry.Store.SavePrivate(s.ID, seat, next); err != nil {
		return err
	}
	m.private[seat].Store(&next)
	return nil
}
