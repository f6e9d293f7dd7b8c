package match

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const longestAction = 40

// Typing returns the line of chat or the move that is being typed.
func (m *live) Typing() *ui.Field { return m.field }

func (m *live) talking() bool { return m.field == m.Chat() }

func (m *live) talk() {
	if m.Status.Silenced {
		m.Say(m.Lang.T("match.silenced"))
		return
	}
	m.field = m.Chat()
}

func (m *live) typeMove() {
	m.field = m.Field("move", longestAction)
	m.field.Finish() // one that was left unsent is stale, and Up brings it back
}

// recallTalk adds what was said before the screen opened. Of the events only the
// latest has a time, so talk from before that goes above them all.
func (m *live) recallTalk() {
	var talk story
	for _, l := range m.Session.Talk() {
		event := len(m.view().Events) - 1
		if l.At.Before(m.Status.Table.Time.At) {
			event = -1
		}
		talk = append(talk, talkLine(l, event))
	}
	m.story.merge(talk)
}

func talkLine(l lobby.Line, event int) line {
	return line{text: ui.Spoken(l), event: event, seat: l.Seat, talk: true, said: l.At}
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
		_, ok = m.Do(action.String())
	}
	return ok
}

// drawTyping gives the talk all the room there is, and returns the first row that the field takes.
func (m *live) drawTyping(c *draw.Canvas, p plan) int {
	all, label := c.Bounds(), m.Lang.T("match.say")
	switch {
	case !m.talking():
		label = m.Lang.T("match.type_move")
		m.drawStory(c, p)
	case p.stacked:
		over := draw.Rect{Y: p.players.Bottom(), W: all.W, H: all.H - 2 - p.players.Bottom()}
		m.drawLines(c, c.Box(over, "", draw.Style{Fg: draw.Muted, Bg: draw.Panel}), finished)
	default:
		m.drawLines(c, p.rest, finished)
	}
	m.field.Draw(c, c.Pen(all.Row(all.H-2).Inset(1, 0)).Put(label, draw.Heading).Skip(1).Rect)
	return all.H - 2
}
