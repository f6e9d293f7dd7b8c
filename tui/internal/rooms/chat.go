package rooms

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const talkKey = "t"

// chat shows the talk where the session is, and takes a line to add to it.
type chat struct {
	room
	lines []lobby.Line
	field ui.Field
	back  int // lines scrolled off the bottom
}

func newChat(r room) chat { return chat{room: r, field: ui.Field{Limit: ui.LongestText}} }

func (t *chat) refresh() { t.lines = t.Session.Talk() }

func (t *chat) key(k term.Key) {
	switch text := strings.TrimSpace(t.field.Text()); k.Name {
	case term.Up, term.WheelUp, term.PageUp:
		t.back = max(min(t.back+1, len(t.lines)-1), 0)
	case term.Down, term.WheelDown, term.PageDown:
		t.back = max(t.back-1, 0)
	case term.Enter:
		if text == "" {
			return
		}
		if _, ok := t.Do("say " + text); ok {
			t.field.Set("")
			t.back = 0
		}
	default:
		t.field.Key(k)
	}
}

// draw fills the area from the bottom: the field, then the newest lines.
func (t *chat) draw(c *draw.Canvas, r draw.Rect, typing bool) {
	last := r.Row(r.H - 1)
	if typing {
		c.Text(last, "›", draw.Heading)
		t.field.Draw(c, last.After(2))
	} else {
		c.Pen(last).Put(talkKey+" ", draw.Heading).Put(t.Lang.T("chat.invite"), draw.Quiet)
	}
	row := r.H - 1
	for _, line := range slices.Backward(t.lines[:max(len(t.lines)-t.back, 0)]) {
		if row <= 0 {
			return
		}
		whole := line.From + ": " + line.Text
		row -= draw.Height(whole, r.W)
		y := row
		for part := range draw.Wrap(whole, r.W) {
			c.Text(r.Row(y), part, draw.Plain)
			y++
		}
		name := draw.Heading
		if line.Seat != engine.NoSeat {
			name.Fg = draw.SeatText(line.Seat)
		}
		c.Text(r.Row(row), line.From, name)
	}
}

// speakers lists who has talked here lately, other than the viewer.
func (t *chat) speakers() (names []string) {
	for _, line := range slices.Backward(t.lines) {
		if line.From != t.Status.Name && !slices.Contains(names, line.From) {
			names = append(names, line.From)
		}
	}
	return names
}
