package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// TakeBack starts a copy of a match against the computer alone, as it stood before
// the player's last move. The original goes on, for the caller to call off. So no
// match ever loses an action, and no view is followed by an earlier one.
func (r *Registry) TakeBack(original *Snapshot, id person.ID, plan Plan) (*Match, error) {
	seat := original.SeatOf(id)
	switch {
	case seat == engine.NoSeat || !original.Alone():
		return nil, refuse.NoTakeback
	case original.Result == engine.Aborted:
		return nil, refuse.Aborted
	}
	actions, err := r.Store.Actions(original.ID)
	if err != nil {
		return nil, err
	}
	var plays []record.Play
	for _, a := range actions {
		if a.Seat == seat && a.Action.Verb == engine.Move {
			plan.Plays = plays
		}
		plays = append(plays, a.Play)
	}
	if plan.Plays == nil {
		return nil, refuse.NoMoveYet
	}
	return r.Start(plan)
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

// AmongPeople returns what spectators see of the matches in memory that run between people.
func (r *Registry) AmongPeople() (views []*engine.View) {
	for _, m := range r.loaded() {
		if s := m.Snapshot(); s.Running() && !s.Alone() {
			views = append(views, s.Public)
		}
	}
	return views
}
