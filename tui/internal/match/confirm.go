package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
)

// playChosen plays an action that was chosen on the board or with a button. If its key
// came in a burst, the action is confirmed first.
func (m *live) playChosen(a engine.Action) {
	switch {
	case m.Screen.InBurst() && m.canPropose(a):
		m.Screen.DropBurst()
		m.propose(a)
	case a.Verb == engine.Move || m.Confirmed(): // a move from a burst that gets here is illegal, and is refused
		m.play(a)
	}
}

// play sends an action. In a daily match, where a slip is regretted for days, a
// move or a settle is proposed first. It reports whether it was not refused.
func (m *live) play(a engine.Action) bool {
	if !m.daily() || !m.canPropose(a) {
		return m.sendNow(a)
	}
	m.propose(a)
	return true
}

func (m *live) canPropose(a engine.Action) bool {
	return (a.Verb == engine.Move || a.Verb == engine.Settle) && slices.Contains(m.view().Legal, a)
}

// propose shows a move or a settle, and asks whether to send it.
func (m *live) propose(a engine.Action) {
	ask, scene := m.ask, &m.scene
	cursor, picked, marked := scene.Cursor, scene.Picked, scene.Marked
	change := func() { m.ask, scene.Cursor, scene.Picked, scene.Marked = ask, cursor, picked, marked }
	m.ask = question{text: m.proposal(a), back: change}
	m.ask.add(m.Lang.T("daily.send"), m.IfConfirmed(func() { m.sendNow(a) }))
	m.ask.add(m.Lang.T("daily.change"), change)
	if a.Verb == engine.Move {
		scene.Picked, scene.Marked, scene.Cursor = a.From, board.Stones(0).With(a.To), a.To
	}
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
