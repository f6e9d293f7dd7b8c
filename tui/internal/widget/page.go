package widget

import (
	"cmp"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// PictureHeight is the rows that a page has for its picture.
const PictureHeight = 9

// Content is what a page shows at one moment.
type Content struct {
	Title   string
	Text    string
	Line    string // to be selected and copied
	Head    string // over the entries, if they are the rows of a table
	Wide    bool
	Picture func(*draw.Canvas, draw.Rect)
	Entries []Entry
	Submit  func()             // what Enter does, on a row that does nothing itself
	Submits string             // names Submit on the keys line; the default is "start"
	Escape  func()             // what Esc does, if that is more than closing the page
	Digit   func(digit string) // takes a digit that is typed on the page
}

// page is a card with some text and a list. It is built afresh after every change.
type page struct {
	Base
	Content
	list  Entries
	build func() Content
}

// Open shows a page.
func (r Base) Open(build func() Content) { r.Push(&page{Base: r, build: build}) }

func (p *page) Update(msg tea.Msg) tea.Cmd {
	if k, _ := msg.(term.Key); k.Name == term.Esc && p.Escape != nil {
		p.Escape()
	} else if k, pressed := p.Common(msg); pressed {
		switch {
		case k.Name == CopyKey && p.Line != "":
			p.Copy(p.Line)
		case k.Name == term.Enter && p.Submit != nil && p.list.Current().Do == nil:
			p.Submit()
		case p.Digit != nil && len(k.Text) == 1 && unicode.IsDigit(rune(k.Text[0])):
			p.Digit(k.Text)
		default:
			p.list.Press(k)
		}
	}
	p.Content = p.build()
	p.list.Set(p.Entries)
	return nil
}

func (p *page) Asking() string { return p.list.Asking() }

// Copy puts a line on the terminal's clipboard.
func (r Base) Copy(line string) {
	r.Screen.Copy(line)
	r.Say(r.Lang.T("form.copied"))
}

func (p *page) Draw(c *draw.Canvas) {
	area := Body(c, CardWidth)
	if p.Wide {
		area = Body(c, 2*CardWidth)
	}
	words, picture := p.wordsHeight(area.W-4, c.Bounds().W), 0
	if p.Picture != nil && area.H >= words+len(p.Entries)+PictureHeight+3 {
		picture = PictureHeight + 1
	}
	in := p.DrawCard(c, area, p.Title, picture+words+len(p.Entries))
	if picture > 0 {
		p.Picture(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: PictureHeight})
		in = in.Below(picture)
	}
	const fewestRows = 3
	list := in.Below(max(min(words, in.H-min(len(p.Entries), fewestRows)), 0))
	in.H -= list.H
	p.drawWords(c, in)
	p.list.DrawRows(c, list)

	hints := p.list.Hints(p.Base)
	if p.Line != "" {
		hints = append(hints, ui.H(CopyKey, p.Lang.T("key.copy")))
	}
	if p.Submit != nil && p.list.Current().Do == nil {
		hints = append(hints, ui.H(term.Enter, cmp.Or(p.Submits, p.Lang.T("key.start"))))
	}
	p.DrawFooter(c, p.list.Current().About, hints...)
}

func (p *page) wordsHeight(width, window int) (rows int) {
	if p.Text != "" {
		rows += draw.Height(p.Text, width) + 1
	}
	if p.Line != "" {
		rows += draw.Height(p.Line, window) + 1
	}
	if p.Head != "" {
		rows++
	}
	return rows
}

func (p *page) drawWords(c *draw.Canvas, r draw.Rect) {
	if p.Text != "" {
		r = c.Paragraph(r, p.Text, draw.Plain).Below(1)
	}
	if c.Selectable = p.Line != ""; c.Selectable {
		Selectable(c, r, p.Line)
	}
	c.Text(r.Row(r.H-1).After(2), p.Head, draw.Quiet)
}

// Confirm asks before a command that cannot be taken back. The cursor starts on no.
func (r Base) Confirm(label, text string, do func()) {
	r.Open(func() Content {
		return Content{Title: label, Text: text, Entries: []Entry{
			{Label: r.Lang.T("form.cancel"), Do: r.Pop},
			{Label: label, Do: r.IfConfirmed(func() { r.Pop(); do() })},
		}}
	})
}

// Back is the row that closes a page.
func (r Base) Back() Entry { return Entry{Label: r.Lang.T("form.back"), Do: r.Pop} }

// Row is an entry whose label and explanation are the messages ID and ID.about.
func (r Base) Row(id string, do func()) Entry {
	return Entry{ID: id, Label: r.Lang.T(id), About: r.Lang.T(id + ".about"), Do: do}
}
