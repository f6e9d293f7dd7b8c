package live

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const (
	longestAction = 40
	talkLines     = 50
)

// Typing returns the line of chat or the move that is being typed.
func (m *live) Typing() *ui.Field { return m.field }

func (m *live) talking() bool { return m.field == m.Chat() }

func (m *live) talk() {
	switch {
	case !m.Status.Silenced:
		m.field = m.Chat()
	case m.daily() && m.table.Mode == engine.Pairs:
		m.Say(m.Lang.T("daily.silenced"))
	default:
		m.Say(m.Lang.T("match.silenced"))
	}
}

func (m *live) typeMove() {
	m.field = m.Field("move", longestAction)
	m.field.Finish() // one that was left unsent is stale, and Up brings it back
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

func (m *live) typeKey(k term.Key) {
	text := strings.TrimSpace(m.field.Text())
	switch {
	case k.Name == term.Esc || k.Name == term.Enter && text == "":
		m.field = nil
	case k.Name == term.Enter:
		if m.talking() && m.SendChat() || !m.talking() && m.submitAction(text) {
			m.field = nil
		}
	case !m.talking() && len(k.Name) == 1 && k.Text != "":
		m.field.Key(term.Key{Text: k.Name}) // stones have Latin names in any layout
	default:
		m.field.Key(k)
	}
}

// submitAction takes "c3 d4", "c3d4", "c3-d4", or any action as the protocol spells it.
func (m *live) submitAction(text string) (ok bool) {
	if len(text) >= 4 && text[1] >= '0' && text[1] <= '9' {
		text = "move " + text[:2] + " " + strings.TrimPrefix(text[2:], "-")
	}
	action, err := engine.ParseAction(text)
	switch {
	case err != nil:
		m.Fail(err)
	case action.Verb == engine.Resign:
		m.askResign()
		return true
	default:
		ok = m.play(action)
	}
	return ok
}

func (m *live) drawField(c *draw.Canvas, layout *stage.Layout) {
	label := m.Lang.T("match.type_move")
	if m.talking() {
		label = m.Lang.T("match.say")
	}
	m.field.Draw(c, c.Pen(layout.Raise(c, 1).Inset(1, 0)).Put(label, draw.Heading).Skip(1).Rect)
}

// drawTalk gives the talk all the room there is.
func (m *live) drawTalk(c *draw.Canvas, layout stage.Layout) {
	box := layout.Rest
	if layout.Stacked {
		box = draw.Rect{Y: layout.Players.Bottom(), W: c.Bounds().W, H: layout.PromptTop - layout.Players.Bottom()}
	}
	m.stage.Panel(m.view()).Moves(c, panel.Frame(c, box, m.Lang.T("panel.talk")), panel.Log{Talk: m.stage.Talk, Age: m.Age, OnlyTalk: true})
}
