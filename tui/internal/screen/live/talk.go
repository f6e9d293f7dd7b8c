package live

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
)

const talkLines = 50

// Typing returns the line of chat or the move that is being typed.
func (m *live) Typing() *ui.Field { return m.typing.field }

func (m *live) talk() {
	switch {
	case !m.Status.Silenced:
		m.typing.openChat()
	case m.inLivePairs():
		m.Say(m.Lang.T("match.silenced"))
	default:
		m.Say(m.Lang.T("daily.silenced"))
	}
}

// inLivePairs reports whether the player is silenced by a live two on two, here or at another table.
func (m *live) inLivePairs() bool {
	return m.Status.Silenced && (!m.daily() || m.table.Mode != engine.Pairs)
}

// mayEmote reports whether the viewer has a seat to wink from. During a live two on two, only its own table will do.
func (m *live) mayEmote() bool {
	return m.table.You != engine.NoSeat && (!m.inLivePairs() || m.table.Mode == engine.Pairs && m.lineup().Running())
}

// recallTalk adds what was said before the screen opened.
func (m *live) recallTalk() {
	for _, l := range m.Session.Talk() {
		m.hearTalk(spoken(l, l.Events))
	}
}

func spoken(l protocol.Line, after int) panel.Talk {
	return panel.Talk{Text: ui.Spoken(l), Seat: l.Seat, After: after, At: l.At}
}

func (m *live) hearTalk(t panel.Talk) {
	m.stage.Talk = append(slices.Delete(m.stage.Talk, 0, max(len(m.stage.Talk)+1-talkLines, 0)), t)
}

// drawTalk gives the talk all the room there is.
func (m *live) drawTalk(c *draw.Canvas, layout stage.Layout) {
	box := layout.Rest
	if layout.Stacked {
		box = draw.Rect{Y: layout.Players.Bottom(), W: c.Bounds().W, H: layout.PromptTop - layout.Players.Bottom()}
	}
	m.stage.Panel(m.view()).Moves(c, panel.Frame(c, box, m.Lang.T("panel.talk")), panel.Log{Talk: m.stage.Talk, Age: m.Age, OnlyTalk: true})
}
