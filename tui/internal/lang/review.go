package lang

import (
	"math"
	"strconv"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/record"
)

// Action names a move or a settle inside a sentence: "c4–d5".
func (l *Lang) Action(a engine.Action) string {
	if a.Verb == engine.Move {
		return a.From.String() + "–" + a.To.String()
	}
	where := "stay"
	if a.Advance {
		where = "advance"
	}
	if a.Item == engine.NoItem {
		return l.T("review.settle." + where)
	}
	return l.T("review.swap."+where, "Item", l.Object(a.Item))
}

// MoveOf numbers a record's play as the list of moves does: "Move 12."
func (l *Lang) MoveOf(r *record.Record, play int) string {
	moves := 0
	for _, p := range r.Plays[:play+1] {
		if p.Action.Verb == engine.Move {
			moves++
		}
	}
	return l.T("review.move", "Number", strconv.Itoa(moves))
}

// Moment words a moment of a review: what it was, why, and how much it mattered.
func (l *Lang) Moment(m review.Moment) (verdict, why, chances string) {
	r := m.Reason
	args := []string{
		"Better", l.Action(m.Better), "Worse", l.Action(m.Worse), "Stone", r.Stone.String(), "Odds", percent(r.Odds),
		"Item", l.Item(r.Item), "Object", l.Object(r.Item),
	}
	chances = l.T("review.chances", "High", percent(m.High), "Low", percent(m.Low))
	switch m.Kind {
	case review.BadLuck:
		chances = l.T("review.swing", "From", percent(m.High), "To", percent(m.Low))
	case review.GoodLuck:
		chances = l.T("review.swing", "From", percent(m.Low), "To", percent(m.High))
	}
	return l.T("review.kind."+m.Kind.String(), args...), l.N("review.why."+r.Why.String(), r.Moves, args...), chances
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }
