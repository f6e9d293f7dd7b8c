// Package rules has the screen of the game's rules: a page for each section, with a picture.
package rules

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/diagram"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// pictures has one for each of lang.RuleTopics. Each paints the top of a room, and returns the rest.
var pictures = map[string]func(*draw.Canvas, draw.Rect, *lang.Lang) draw.Rect{
	"goal":    diagram.Clashes.Draw,
	"figures": diagram.Figures.Draw,
	"moving":  diagram.DrawSteps,
	"clash":   diagram.Attack.Draw,
	"settle":  diagram.Settling.Draw,
	"secrets": diagram.Secrets.Draw,
	"start":   drawHomes,
	"throws":  diagram.Throws.Draw,
	"end":     diagram.End.Draw,
	"pairs":   diagram.Teams.Draw,
	"clocks":  diagram.Clocks.Draw,
	"daily":   diagram.Daily.Draw,
}

func drawHomes(c *draw.Canvas, room draw.Rect, _ *lang.Lang) draw.Rect {
	homemap.Draw(c, draw.Rect{X: room.X, Y: room.Y, W: room.W, H: homemap.Height}, engine.FFA4, engine.FFA4.Seats())
	return room.Below(homemap.Height)
}

// The most room that the screen takes, and the part of it for the list of sections.
const (
	maxWidth, maxHeight = 78, 24
	listWidth           = 20
	minWidthWithList    = listWidth + diagram.CompactWidth + 8
)

type rules struct {
	widget.Base
	list ui.List
}

// New returns the rules of the game.
func New(app *ui.App) term.Model { return &rules{Base: widget.Base{App: app}} }

func (r *rules) Update(msg tea.Msg) tea.Cmd {
	last := len(lang.RuleTopics) - 1
	switch k, _ := msg.(term.Key); k.Name {
	case term.Esc, term.Enter, term.F1, "?", "q":
		r.Pop()
	case term.Up, term.Left, term.PageUp:
		r.list.Index = max(r.list.Index-1, 0)
	case term.Down, term.Right, term.PageDown, term.Space:
		r.list.Index = min(r.list.Index+1, last)
	default:
		r.list.Key(k, last+1)
	}
	return nil
}

func (r *rules) Draw(c *draw.Canvas) {
	l, all, topics := r.Lang, c.Bounds(), lang.RuleTopics
	topic := topics[r.list.Index]
	title, text := l.Rule(topic)
	ui.Header(c, strconv.Itoa(r.list.Index+1)+"/"+strconv.Itoa(len(topics)), l.T("frame.title"), l.T("rules.title"))
	page := draw.Rect{X: 1, Y: 1, W: all.W - 2, H: all.H - 2}.Centre(maxWidth, maxHeight)
	if page.W >= minWidthWithList {
		r.list.Draw(c, draw.Rect{X: page.X, Y: page.Y + 1, W: listWidth, H: page.H - 1}, len(topics), func(i int, row draw.Rect, style draw.Style) {
			title, _ := l.Rule(topics[i])
			c.Text(row, title, style)
		})
		page = page.After(listWidth)
	} else {
		page = page.Below(1)
		c.Text(page, title, draw.Heading)
	}
	if spaced := strings.ReplaceAll(text, "\n", "\n\n"); draw.Height(spaced, page.W)+2+homemap.Height <= page.H { // it leaves room for any picture
		text = spaced
	}
	page = c.Paragraph(page.Below(1), text, draw.Plain).Below(1)
	if r.list.Index == 0 {
		credit := l.T("rules.about")
		page.H -= draw.Height(credit, page.W)
		c.Paragraph(draw.Rect{X: page.X, Y: page.Bottom(), W: page.W, H: all.H - 1 - page.Bottom()}, credit, draw.Quiet)
	}
	pictures[topic](c, page, l)
	r.Notice(c, all.H-1)
	ui.Keys(c, ui.H(ui.UpDown, l.T("key.scroll")), ui.H(term.Esc, l.T("key.back")))
}
