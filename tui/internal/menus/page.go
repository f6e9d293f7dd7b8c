package menus

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// content is what a page shows at one moment.
type content struct {
	title   string
	text    string
	line    string // to be selected and copied
	head    string // over the entries, if they are the rows of a table
	wide    bool
	picture func(*draw.Canvas, draw.Rect)
	entries []entry
	submit  func() // what Enter does, on a row that does nothing itself
	submits string // names that, if it starts nothing
}

// page is a card with some text and a list. It is built afresh after every change.
type page struct {
	base
	content
	list  entries
	build func() content
}

func (r base) open(build func() content) { r.Push(&page{base: r, build: build}) }

func (p *page) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := p.common(msg); pressed {
		switch {
		case k.Name == copyKey && p.line != "":
			p.copy(p.line)
		case k.Name == term.Enter && p.submit != nil && p.list.current().do == nil:
			p.submit()
		default:
			p.list.key(k)
		}
	}
	p.content = p.build()
	p.list.set(p.entries)
	return nil
}

func (p *page) Asking() string { return p.list.asking() }

func (r base) copy(line string) {
	r.Screen.Copy(line)
	r.Say(r.Lang.T("form.copied"))
}

func (p *page) Draw(c *draw.Canvas) {
	area := body(c, cardWidth)
	if p.wide {
		area = body(c, 2*cardWidth)
	}
	words, picture := p.wordsHeight(area.W-4, c.Bounds().W), 0
	if p.picture != nil && area.H >= words+len(p.entries)+mapHeight+3 {
		picture = mapHeight + 1
	}
	in := p.card(c, area, p.title, picture+words+len(p.entries))
	if picture > 0 {
		p.picture(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: mapHeight})
		in = in.Below(picture)
	}
	const fewestRows = 3
	list := in.Below(max(min(words, in.H-min(len(p.entries), fewestRows)), 0))
	in.H -= list.H
	p.drawWords(c, in)
	p.list.draw(c, list)

	hints := p.list.hints(p.base)
	if p.line != "" {
		hints = append(hints, ui.H(copyKey, p.Lang.T("key.copy")))
	}
	if p.submit != nil && p.list.current().do == nil {
		hints = append(hints, ui.H(term.Enter, cmp.Or(p.submits, p.Lang.T("key.start"))))
	}
	p.footer(c, p.list.current().about, hints...)
}

func (p *page) wordsHeight(width, window int) (rows int) {
	if p.text != "" {
		rows += draw.Height(p.text, width) + 1
	}
	if p.line != "" {
		rows += draw.Height(p.line, window) + 1
	}
	if p.head != "" {
		rows++
	}
	return rows
}

func (p *page) drawWords(c *draw.Canvas, r draw.Rect) {
	if p.text != "" {
		r = c.Paragraph(r, p.text, draw.Plain).Below(1)
	}
	if c.Selectable = p.line != ""; c.Selectable {
		selectable(c, r, p.line)
	}
	c.Text(r.Row(r.H-1).After(2), p.head, draw.Quiet)
}

// confirm asks before a command that cannot be taken back. The cursor starts on no.
func (r base) confirm(label, text string, do func()) {
	r.open(func() content {
		return content{title: label, text: text, entries: []entry{
			{label: r.Lang.T("form.cancel"), do: r.Pop},
			{label: label, do: func() { r.Pop(); do() }},
		}}
	})
}
