package widget

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// ChatPane shows the talk where the session is, and takes a line to add to it.
type ChatPane struct {
	Base
	Lines    []protocol.Line
	scrolled int // lines scrolled off the bottom
}

// Typing returns the line of chat if it is open, for a ui.Typist.
func (t *ChatPane) Typing(open bool) *ui.Field {
	if open {
		return t.Chat()
	}
	return nil
}

// Refresh reads the lines again.
func (t *ChatPane) Refresh() { t.Lines = t.Session.Talk() }

// Press scrolls, edits the line, or sends it.
func (t *ChatPane) Press(k term.Key) {
	switch k.Name {
	case term.WheelUp, term.PageUp:
		t.scrolled = max(min(t.scrolled+1, len(t.Lines)-1), 0)
	case term.WheelDown, term.PageDown:
		t.scrolled = max(t.scrolled-1, 0)
	case term.Enter:
		if strings.TrimSpace(t.Chat().Text()) != "" && t.SendChat() {
			t.scrolled = 0
		}
	default:
		t.Chat().Key(k)
	}
}

// Draw fills the area from the bottom: the field, then the newest lines.
func (t *ChatPane) Draw(c *draw.Canvas, r draw.Rect, typing bool) {
	last := r.Row(r.H - 1)
	if typing {
		c.Text(last, "›", draw.Heading)
		t.Chat().Draw(c, last.After(2))
	} else if !t.Status.Silenced {
		c.Pen(last).Put(ui.TalkKey+" ", draw.Heading).Put(t.Lang.T("chat.invite"), draw.Quiet)
	}
	row := r.H - 1
	for _, line := range slices.Backward(t.Lines[:max(len(t.Lines)-t.scrolled, 0)]) {
		if row <= 0 {
			return
		}
		age := t.Age(c, line.At)
		parts := slices.Collect(draw.Hang(age+ui.Spoken(line), r.W))
		row -= len(parts)
		for i, part := range parts {
			c.Text(r.Row(row+i), part, draw.Plain)
		}
		name := draw.Heading
		if line.Seat != engine.NoSeat {
			name.Fg = draw.SeatText(line.Seat)
		}
		if len(parts) > 0 && strings.HasPrefix(parts[0], age+line.From) {
			c.Pen(r.Row(row)).Put(age, draw.Quiet).Put(line.From, name)
		}
	}
}

// Speakers lists who has talked here lately, other than the viewer.
func (t *ChatPane) Speakers() (names []string) {
	for _, line := range slices.Backward(t.Lines) {
		if line.From != t.Status.Name && !slices.Contains(names, line.From) {
			names = append(names, line.From)
		}
	}
	return names
}
