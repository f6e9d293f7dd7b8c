package widget

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const readerWidth = 76

// Reader scrolls through a text that may be longer than the window.
type Reader struct {
	Base
	Title string
	Text  string

	lines []string // as wrapped to width
	width int
	rows  int
	top   int
}

// Update scrolls, or closes the reader.
func (r *Reader) Update(msg tea.Msg) tea.Cmd {
	switch k, _ := msg.(term.Key); k.Name {
	case term.Esc, term.Enter, term.F1, "?", "q":
		r.Pop()
	case term.Up, term.WheelUp:
		r.top--
	case term.Down, term.WheelDown:
		r.top++
	case term.PageUp, term.Left:
		r.top -= r.rows - 1
	case term.PageDown, term.Right, term.Space:
		r.top += r.rows - 1
	case term.Home:
		r.top = 0
	case term.End:
		r.top = len(r.lines)
	}
	return nil
}

// Draw wraps the text again only when the width has changed.
func (r *Reader) Draw(c *draw.Canvas) {
	l, all := r.Lang, c.Bounds()
	area := draw.Rect{X: 1, Y: 2, W: all.W - 2, H: all.H - 4}.Centre(readerWidth, all.H)
	if r.rows = area.H; r.width != area.W {
		r.lines, r.width = slices.Collect(draw.Wrap(r.Text, area.W)), area.W
	}
	r.top = max(min(r.top, len(r.lines)-r.rows), 0)
	shown := r.lines[r.top:min(r.top+r.rows, len(r.lines))]
	for i, line := range shown {
		c.Text(area.Row(i), line, draw.Plain)
	}
	ui.Header(c, strconv.Itoa(100*(r.top+len(shown))/max(len(r.lines), 1))+"%", l.T("frame.title"), r.Title)
	r.Notice(c, all.H-1)
	ui.Keys(c, ui.H(ui.UpDown, l.T("key.scroll")), ui.H(term.Space, l.T("key.page")), ui.H(term.Esc, l.T("key.back")))
}
