package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
)

// play sends an action. In a daily match, where a slip is regretted for days, a
// move or a settle is first shown and asked about. It reports whether it was not refused.
func (m *live) play(a engine.Action) bool {
	if !m.daily() || a.Verb != engine.Move && a.Verb != engine.Settle || !slices.Contains(m.view().Legal, a) {
		return m.sendNow(a)
	}
	ask, scene := m.ask, &m.scene
	cursor, picked, marked := scene.Cursor, scene.Picked, scene.Marked
	change := func() { m.ask, scene.Cursor, scene.Picked, scene.Marked = ask, cursor, picked, marked }
	m.ask = question{text: m.proposal(a), back: change}
	m.ask.add(m.Lang.T("daily.send"), func() { m.sendNow(a) })
	m.ask.add(m.Lang.T("daily.change"), change)
	if a.Verb == engine.Move {
		scene.Picked, scene.Marked, scene.Cursor = a.From, board.Stones(0).With(a.To), a.To
	}
	return true
}

func (m *live) sendNow(a engine.Action) bool {
	_, ok := m.Do(a.String())
	m.played = m.played || ok && a.Verb != engine.Draw && a.Verb != engine.NoDraw
	return ok
}

// proposal words a move or a settle as a question.
func (m *live) proposal(a engine.Action) string {
	l, v := m.Lang, m.view()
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
