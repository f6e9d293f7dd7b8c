package stage

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
)

// CanPropose reports whether the action is a legal move or settle.
func (ctl *Controls) CanPropose(a engine.Action) bool {
	return (a.Verb == engine.Move || a.Verb == engine.Settle) && slices.Contains(ctl.stage.View().Legal, a)
}

// Propose shows a move or a settle, and asks whether to send it.
func (ctl *Controls) Propose(a engine.Action, send func()) {
	ask, scene := ctl.Question, &ctl.stage.Scene
	cursor, picked, marked := scene.Cursor, scene.Picked, scene.Marked
	change := func() { ctl.Question, scene.Cursor, scene.Picked, scene.Marked = ask, cursor, picked, marked }
	ctl.Question = Question{Text: ctl.proposal(a), Back: change}
	ctl.Question.Add(ctl.app.Lang.T("daily.send"), ctl.app.IfConfirmed(send))
	ctl.Question.Add(ctl.app.Lang.T("daily.change"), change)
	if a.Verb == engine.Move {
		scene.Picked, scene.Marked, scene.Cursor = a.From, board.Stones(0).With(a.To), a.To
	}
}

// proposal words a move or a settle as a question.
func (ctl *Controls) proposal(a engine.Action) string {
	l, v := ctl.app.Lang, ctl.stage.View()
	if a.Verb == engine.Move {
		id := "daily.step"
		if v.At(a.To) != engine.NoFigure {
			id = "daily.attack"
		}
		return lang.Capital(l.T(id, "Item", l.Item(v.Figures[v.At(a.From)].Item), "From", a.From.String(), "To", a.To.String()))
	}
	where := l.T("match.stay", "Stone", v.Clash.Winner().Stone.String())
	if a.Advance {
		where = l.T("match.advance", "Stone", v.Clash.Loser().Stone.String())
	}
	switch where = lang.Capital(where); {
	case a.Item != engine.NoItem:
		return l.T("daily.settle_swap", "Where", where, "Item", l.Object(a.Item))
	case known.CanSwap(v):
		return l.T("daily.settle_pretend", "Where", where)
	}
	return where + "?"
}
