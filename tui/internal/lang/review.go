package lang

import (
	"math"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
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

// MoveNumber numbers a record's play as the list of moves does: "Move 12."
func (l *Lang) MoveNumber(r *record.Record, play int) string {
	moves := 0
	for _, p := range r.Plays[:play+1] {
		if p.Action.Verb == engine.Move {
			moves++
		}
	}
	return l.T("review.move", "Number", strconv.Itoa(moves))
}

// Moment words a moment of a seat's review: what it was, why, and how much it mattered.
func (l *Lang) Moment(m review.Moment, seat engine.Seat) (verdict, why, chances string) {
	r, who := m.Reason, l.Seat(seat)
	args := []string{
		"Better", l.Action(m.Better), "Worse", l.Action(m.Worse), "Stone", r.Stone.String(), "Odds", percent(r.Odds),
		"Item", l.Item(r.Item), "Object", l.Object(r.Item),
	}
	chances = l.T("review.chances", "Seat", who, "High", percent(m.High), "Low", percent(m.Low))
	switch m.Kind {
	case review.BadLuck:
		chances = l.T("review.swing", "Seat", who, "From", percent(m.High), "To", percent(m.Low))
	case review.GoodLuck:
		chances = l.T("review.swing", "Seat", who, "From", percent(m.Low), "To", percent(m.High))
	}
	var sentences []string
	if r.Does.Why != bot.NoWhy {
		sentences = append(sentences, Capital(l.Effect(r.Does)))
	}
	if !r.Why.RepeatsDoes() {
		sentences = append(sentences, l.N("review.why."+r.Why.String(), r.Moves, args...))
	}
	return l.T("review.kind."+m.Kind.String(), args...), strings.Join(sentences, " "), chances
}

// MomentClue says why a foe had the odds that a moment quotes, or nothing if it quotes none.
func (l *Lang) MomentClue(m review.Moment) string { return l.clue(m.Reason.Clue, "review.clue") }

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }
