package widget

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const readerWidth = 76

// Reader scrolls through a text that may be longer than the window.
type Reader struct {
	Base
	Title    string
	Sections []lang.Section

	lines []styled // as wrapped to width
	width int
	rows  int
	top   int
}

type styled struct {
	text   string
	style  draw.Style
	indent int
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

func (r *Reader) wrap(width int) {
	const bullet = "• "
	r.lines, r.width = nil, width
	for i, section := range r.Sections {
		if i > 0 {
			r.lines = append(r.lines, styled{})
		}
		if section.Title != "" {
			r.lines = append(r.lines, styled{text: section.Title, style: draw.Heading})
		}
		for paragraph := range strings.SplitSeq(section.Text, "\n") {
			var line styled
			hang := 0
			if strings.HasPrefix(paragraph, r.Lang.HouseMark()) {
				line.style = draw.Quiet
			} else if strings.HasPrefix(paragraph, bullet) {
				hang = draw.Width(bullet)
			}
			for line.text = range draw.Wrap(paragraph, width-hang) {
				r.lines, line.indent = append(r.lines, line), hang
			}
		}
	}
}

// Draw wraps the text again only when the width has changed.
func (r *Reader) Draw(c *draw.Canvas) {
	l, all := r.Lang, c.Bounds()
	area := draw.Rect{X: 1, Y: 2, W: all.W - 2, H: all.H - 4}.Centre(readerWidth, all.H)
	if r.rows = area.H; r.width != area.W {
		r.wrap(area.W)
	}
	r.top = max(min(r.top, len(r.lines)-r.rows), 0)
	shown := r.lines[r.top:min(r.top+r.rows, len(r.lines))]
	for i, line := range shown {
		pen := c.Pen(area.Row(i)).Skip(line.indent)
		if rest, marked := strings.CutPrefix(line.text, l.HouseMark()); marked {
			pen, line.text = pen.Put(l.HouseMark(), draw.Success), rest
		}
		pen.Put(line.text, line.style)
	}
	ui.Header(c, strconv.Itoa(100*(r.top+len(shown))/max(len(r.lines), 1))+"%", l.T("frame.title"), r.Title)
	r.Notice(c, all.H-1)
	ui.Keys(c, ui.H(ui.UpDown, l.T("key.scroll")), ui.H(term.Space, l.T("key.page")), ui.H(term.Esc, l.T("key.back")))
}
