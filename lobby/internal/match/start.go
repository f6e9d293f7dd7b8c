package match

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Start stores a new match. plays is what has been played at its start: the setups
// that were sent early, or the position that a practice match copies. clocks is nil, or has those after each play.
// A seat without a draft is offered a sheltered formation.
func Start(l *loop.Loop, row store.Match, plays []record.Play, clocks []store.Clocks, drafts [engine.MaxSeats]engine.Formation) (*Match, error) {
	row.Started, row.Begun = l.Now, l.Uptime
	m := newMatch(l, row)
	for seat := range m.Mode.Seats().All() {
		m.private[seat].Offered = cmp.Or(drafts[seat], bot.ShelteredFormation(m.Mode, seat, l.Rand))
	}
	m.ID = l.Store.CreateMatch(&m.Match, m.private)
	l.LogAfterCommit("match started", "match", m.Code, "mode", m.Mode.String(), "clock", m.Clock.String(), "rated", m.Rated)
	return m, m.change(func() error {
		for i, play := range plays {
			verb := play.Action.Verb
			if clocks != nil {
				if m.left = clocks[i]; verb == engine.Move {
					m.left[play.Seat] -= m.Clock.Increment // which the move adds again
				}
			}
			if verb == engine.Draw || verb == engine.NoDraw { // offers are no part of a position
				continue
			}
			if err := m.play(play.Seat, play.Action); err != nil {
				return err
			}
		}
		return nil
	})
}

// BeforeLastMove returns the plays up to a seat's last move, for a copy of the match to start from, and
// the clocks after each. The last of those has the time that the seat had left when it made that move.
func (m *Match) BeforeLastMove(seat engine.Seat) (plays []record.Play, clocks []store.Clocks, err error) {
	if m.Result == engine.Aborted {
		return nil, nil, refuse.Aborted
	}
	actions, err := m.loop.Store.Actions(m.ID)
	if err != nil {
		return nil, nil, err
	}
	for i, move := range slices.Backward(actions) {
		if move.Seat != seat || move.Action.Verb != engine.Move {
			continue
		}
		for _, a := range actions[:i] {
			plays, clocks = append(plays, a.Play), append(clocks, a.Clocks)
		}
		clocks[i-1][seat] = move.Clocks[seat] - m.Clock.Increment
		return plays, clocks, nil
	}
	return nil, nil, refuse.NoMoveYet
}
