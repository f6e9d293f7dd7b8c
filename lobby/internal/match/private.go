package match

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Own is what one viewer may know of a match.
type Own struct {
	View    engine.View
	Offered engine.Formation // while they set up
	Notes   [engine.MaxFigures]engine.Item
	Seen    int // how many events they had been shown before this visit
}

// For returns what the player may know, and for anybody else what a spectator may.
func (m *Match) For(id person.ID) Own {
	seat := m.SeatOf(id)
	if seat == engine.NoSeat {
		return Own{View: m.Public}
	}
	private := &m.private[seat]
	own := Own{View: m.game.View(seat), Seen: m.seen(seat)}
	if own.View.Phase == engine.PhaseSetup && own.View.Waiting.Has(seat) {
		own.Offered = private.Offered
	}
	for _, note := range private.Notes {
		if note.Events >= m.lastClash[note.Figure] { // a clash shows the figure, which ends the guess
			own.Notes[note.Figure] = note.Item
		}
	}
	return own
}

func (m *Match) seen(seat engine.Seat) int {
	return min(max(m.private[seat].Seen, m.lastMoved[seat]), len(m.Public.Events))
}

// Draft sets the formation that is played if the player's time runs out.
func (m *Match) Draft(id person.ID, formation engine.Formation) error {
	seat, err := m.ownSeat(id)
	if err == nil {
		err = m.check(seat.Seat, engine.Action{Verb: engine.Setup, Formation: formation})
	}
	if err != nil {
		return err
	}
	m.private[seat.Seat].Offered = formation
	m.loop.Store.SavePrivate(m.ID, seat.Seat, m.private[seat.Seat])
	return nil
}

// Note writes down what the player takes a figure for, or with NoItem removes that.
func (m *Match) Note(id person.ID, figure engine.FigureID, item engine.Item) error {
	seat := m.SeatOf(id)
	switch {
	case seat == engine.NoSeat:
		return refuse.NotSeated
	case figure >= engine.NoFigure || !m.Mode.Seats().Has(figure.Seat()) || item > engine.Captain:
		return refuse.BadNote
	}
	p := &m.private[seat]
	p.Notes = lists.Filter(p.Notes, func(n store.Note) bool { return n.Figure != figure })
	if item != engine.NoItem {
		p.Notes = append(p.Notes, store.Note{Figure: figure, Item: item, Events: len(m.Public.Events)})
	}
	m.loop.Store.SavePrivate(m.ID, seat, *p)
	return nil
}

// CopyNotes takes over those of the match that a takeback has replaced with this one.
func (m *Match) CopyNotes(replaced *Match) {
	for seat := range m.Mode.Seats().All() {
		p := &m.private[seat]
		p.Notes = lists.Map(replaced.private[seat].Notes, func(n store.Note) store.Note {
			n.Events = min(n.Events, len(m.Public.Events)) // so that the figure's next clash ends it
			return n
		})
		if len(p.Notes) > 0 {
			m.loop.Store.SavePrivate(m.ID, seat, *p)
		}
	}
}

// MarkSeen notes that a player has been shown all events so far. If the disk refuses
// that, they are only shown them again.
func (m *Match) MarkSeen(id person.ID) {
	seat, events := m.SeatOf(id), len(m.Public.Events)
	if seat != engine.NoSeat && events > m.seen(seat) {
		m.private[seat].Seen = events
		m.loop.Separately(func() { m.loop.Store.SaveSeen(m.ID, seat, events) })
	}
}
