package match

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Start stores a new match. plays is what has been played at its start: the setups
// that were sent early, or the position that a practice match copies.
func Start(l *loop.Loop, row store.Match, plays []record.Play) (*Match, error) {
	row.Started, row.Begun = l.Now, l.Uptime
	m := newMatch(l, row)
	for seat := range m.Mode.Seats().All() {
		m.private[seat].Offered = bot.Formation(l.Rand)
	}
	m.ID = l.Store.CreateMatch(&m.Match, m.private)
	l.LogAfterCommit("match started", "match", m.Code, "mode", m.Mode.String(), "clock", m.Clock.String(), "rated", m.Rated)
	return m, m.change(func() error {
		for _, play := range plays {
			if verb := play.Action.Verb; verb == engine.Draw || verb == engine.NoDraw { // offers are no part of a position
				continue
			}
			if err := m.play(play.Seat, play.Action); err != nil {
				return err
			}
		}
		return nil
	})
}

// BeforeLastMove returns the plays up to a seat's last move, for a copy of the match to start from.
func (m *Match) BeforeLastMove(seat engine.Seat) (before []record.Play, err error) {
	if m.Result == engine.Aborted {
		return nil, refuse.Aborted
	}
	actions, err := m.loop.Store.Actions(m.ID)
	var plays []record.Play
	for _, a := range actions {
		if a.Seat == seat && a.Action.Verb == engine.Move {
			before = plays
		}
		plays = append(plays, a.Play)
	}
	if err == nil && before == nil {
		err = refuse.NoMoveYet
	}
	return before, err
}
