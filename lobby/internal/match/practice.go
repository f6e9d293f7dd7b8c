package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// TakeBack starts a copy of a match against the computer alone, as it stood before
// the player's last move, and in the same write aborts the original. So no match
// ever loses an action, and no view is followed by an earlier one.
//
// replace gets the copy, to Release, before anybody hears of the abort. It is
// called with the original's lock held.
func (m *Match) TakeBack(id person.ID, plan Plan, replace func(copied *Match)) error {
	return m.inSeat(id, func(seat store.Seat) (err error) {
		switch {
		case people(m.row).Len() != 1:
			return refuse.NoTakeback
		case m.row.Result == engine.Aborted:
			return refuse.Aborted
		case m.running():
			plan.aborts = m.row
		}
		if plan.Plays, err = m.playsBeforeLastMove(seat.Seat); err != nil {
			return err
		}
		m.charge(m.now())
		copied, err := m.registry.Start(plan)
		if m.chargedAt = m.now(); err != nil { // as in commit, the write is charged to no player
			return err
		}
		if replace(copied); m.running() {
			m.calledOff = true
			m.state.abort()
			m.noteEnding(store.Ending{Result: engine.Aborted, At: copied.Snapshot().Started}, store.Outcomes{})
		}
		return nil
	})
}

func (m *Match) playsBeforeLastMove(seat engine.Seat) (before []record.Play, err error) {
	actions, err := m.registry.Store.Actions(m.row.ID)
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

// firstPlays returns what has been played when the match starts: a practice
// match's position, without its offers of a draw, or the setups that were sent early.
func (p *Plan) firstPlays() []record.Play {
	plays := slices.DeleteFunc(slices.Clone(p.Plays), func(play record.Play) bool {
		return play.Action.Verb == engine.Draw || play.Action.Verb == engine.NoDraw
	})
	for seat, c := range p.Table.Chairs {
		if c.Formation != (engine.Formation{}) {
			plays = append(plays, record.Play{Seat: engine.Seat(seat), Action: engine.Action{Verb: engine.Setup, Formation: c.Formation}})
		}
	}
	return plays
}
