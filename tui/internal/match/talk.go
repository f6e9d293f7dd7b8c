package match

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// typing is a line of chat, or a move in words.
type typing struct {
	field ui.Field
	move  bool
}

// Typing reports whether "?" is text just now.
func (m *live) Typing() bool { return m.typing != nil }

func (m *live) talk() {
	if m.Status.Silenced {
		m.Say(m.Lang.T("match.silenced"))
		return
	}
	m.typing = &typing{field: ui.Field{Limit: ui.LongestText}}
}

func (m *live) recallTalk() {
	for _, l := range m.Session.Talk() {
		m.told(l)
	}
}

func (m *live) told(l lobby.Line) {
	m.story.add(line{text: l.From + ": " + l.Text, event: len(m.view().Events) - 1, seat: l.Seat, talk: true})
}

func (m *live) typeKey(k term.Key) {
	t := m.typing
	text := strings.TrimSpace(t.field.Text())
	switch {
	case k.Name == term.Esc || k.Name == term.Enter && text == "":
		m.typing = nil
	case k.Name == term.Enter:
		if m.submit(text) {
			m.typing = nil
		}
	case t.move && len(k.Name) == 1 && k.Text != "":
		t.field.Key(term.Key{Text: k.Name}) // stones have Latin names in any layout
	default:
		t.field.Key(k)
	}
}

// chatCommands may be typed after a slash.
var chatCommands = []string{"mute", "unmute", "block", "unblock", "report"}

func (m *live) submit(text string) (ok bool) {
	if m.typing.move {
		return m.submitAction(text)
	}
	if word, _, _ := strings.Cut(text[1:], " "); text[0] == '/' && slices.Contains(chatCommands, word) {
		if _, ok = m.Do(text[1:]); ok {
			m.Say(m.Lang.T("match.done"))
		}
		return ok
	}
	_, ok = m.Do("say " + text)
	return ok
}

// submitAction takes "c3 d4", "c3d4", or any action as the protocol spells it.
func (m *live) submitAction(text string) (ok bool) {
	if len(text) >= 4 && text[1] >= '0' && text[1] <= '9' {
		text = "move " + text[:2] + " " + text[2:]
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
	case m.typing.move:
		label = m.Lang.T("match.type_move")
		m.drawStory(c, p)
	case p.stacked:
		over := draw.Rect{Y: p.players.Bottom(), W: all.W, H: all.H - 2 - p.players.Bottom()}
		m.story.draw(c, c.Box(over, "", draw.Style{Fg: draw.Muted, Bg: draw.Panel}), finished)
	default:
		m.story.draw(c, p.rest, finished)
	}
	m.typing.field.Draw(c, c.Pen(all.Row(all.H-2).Inset(1, 0)).Put(label, draw.Heading).Skip(1).Rect)
	return all.H - 2
}
