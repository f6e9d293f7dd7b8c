// Package rooms has every screen that is not a board: the menu, the lobby, tables,
// people, accounts, settings, the rules and the admins' tools.
package rooms

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const cardWidth = 64

// room is what every screen here holds, and the home of the pages that need no more.
type room struct{ *ui.App }

// act returns the doing of a command, for an entry.
func (r room) act(line string) func() { return func() { r.Do(line) } }

// try does a command, and leaves it to the caller to show a refusal.
func (r room) try(line string) error {
	_, err := r.Session.Do(line)
	r.Refresh()
	return err
}

func refused(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// finish goes back, and does a command there.
func (r room) finish(line string) bool {
	r.Pop()
	_, ok := r.Do(line)
	return ok
}

// body returns the room between the header and the prompt line, centred at a width.
func body(c *draw.Canvas, width int) draw.Rect {
	all := c.Bounds()
	area := draw.Rect{X: 1, Y: 1, W: all.W - 2, H: all.H - 3}
	if all.W < 80 { // the prompt takes two rows
		area.H--
	}
	if all.H >= 24 {
		area = area.Below(1)
	}
	return area.Centre(width, area.H)
}

// footer draws the prompt line and the keys, ending with the way back.
func (r room) footer(c *draw.Canvas, prompt string, hints ...ui.Hint) {
	r.prompt(c, prompt)
	ui.Keys(c, append(hints, ui.H("?", r.Lang.T("key.rules")), ui.H(term.Esc, r.Lang.T("key.back")))...)
}

// prompt says what is wanted now. An invitation must not go unseen, so it comes first.
func (r room) prompt(c *draw.Canvas, text string) {
	keys := c.Bounds().H - 1
	if invitations := r.Status.Invitations; len(invitations) > 0 {
		text = r.Lang.Invitation(invitations[0]) + " " + r.Lang.T("invite.press", "Key", invitationKey)
		c.Clickable(ui.Above(c, keys, text, draw.Success), draw.Target{Key: invitationKey})
	} else {
		ui.Above(c, keys, text, draw.Quiet)
	}
	r.Notice(c, keys)
}

// common handles what all rooms share, and returns the key if it is left to the screen.
func (r room) common(msg tea.Msg) (k term.Key, pressed bool) {
	k, pressed = msg.(term.Key)
	switch {
	case k.Name == term.Esc:
		r.Pop()
	case k.Name == invitationKey && len(r.Status.Invitations) > 0:
		r.invitation(r.Status.Invitations[0])
	default:
		return k, pressed
	}
	return k, false
}

// content is what a page shows at one moment.
type content struct {
	title   string
	text    string
	line    string // to be selected and copied
	picture func(*draw.Canvas, draw.Rect)
	entries []entry
	submit  func() // what Enter does, on whichever row
}

// page is a card with some text and a list. It is built afresh after every change.
type page struct {
	room
	content
	list  entries
	build func() content
}

func (r room) open(build func() content) { r.Push(&page{room: r, build: build}) }

func (p *page) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := p.common(msg); pressed {
		switch {
		case k.Name == "c" && p.line != "":
			p.copy(p.line)
		case k.Name == term.Enter && p.submit != nil:
			p.submit()
		default:
			p.list.key(k)
		}
	}
	p.content = p.build()
	p.list.set(p.entries)
	return nil
}

func (r room) copy(line string) {
	r.Screen.Copy(line)
	r.Say(r.Lang.T("form.copied"))
}

func (p *page) Draw(c *draw.Canvas) {
	area := body(c, cardWidth)
	text, picture := 0, 0
	if p.text != "" {
		text = draw.Height(p.text, area.W-4) + 1
	}
	if p.line != "" {
		text += draw.Height(p.line, c.Bounds().W) + 1
	}
	if p.picture != nil && area.H >= text+len(p.entries)+mapHeight+3 {
		picture = mapHeight + 1
	}
	in := p.card(c, p.title, text+picture+len(p.entries))
	if picture > 0 {
		p.picture(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: mapHeight})
		in = in.Below(picture)
	}
	list := in.Below(max(min(text, in.H-min(len(p.entries), 3)), 0))
	in.H -= list.H
	if p.text != "" {
		in = c.Paragraph(in, p.text, draw.Plain).Below(1)
	}
	copyHint := ui.Hint{}
	if p.line != "" {
		c.Selectable, copyHint = true, ui.H("c", p.Lang.T("key.copy"))
		selectable(c, in, p.line)
	}
	p.list.draw(c, list)
	hints := append(p.list.hints(p.room), copyHint)
	if p.submit != nil && p.list.current().do == nil {
		hints = append(hints, ui.H(term.Enter, p.Lang.T("key.start")))
	}
	p.footer(c, p.list.current().about, hints...)
}

func (m *entries) hints(r room) []ui.Hint {
	hints := []ui.Hint{ui.H(ui.UpDown, r.Lang.T("key.choose"))}
	if m.current().turn != nil {
		hints = append(hints, ui.H(ui.LeftRight, r.Lang.T("key.change")))
	}
	if m.current().do != nil {
		hints = append(hints, ui.H(term.Enter, r.Lang.T("key.go")))
	}
	return hints
}

// card draws the header and a box with room for some rows, and returns its inside.
func (r room) card(c *draw.Canvas, title string, rows int) draw.Rect {
	ui.Header(c, r.Status.Name, r.Lang.T("frame.title"), title)
	area := body(c, cardWidth)
	padding := min(max(area.H-rows-2, 0)/2, 1)
	return panel(c, area.Centre(area.W, rows+2+2*padding), title, true).Inset(0, padding)
}

// panel draws a box, lit if it is where the keys go, and returns its inside.
func panel(c *draw.Canvas, r draw.Rect, title string, lit bool) draw.Rect {
	if lit {
		return c.Box(r, title, draw.Style{Fg: draw.Muted, Bg: draw.Panel})
	}
	in := c.Box(r, "", draw.Rule)
	c.Pen(r.Row(0).Inset(2, 0)).Put(" ", draw.Plain).Put(title, draw.Quiet).Put(" ", draw.Plain)
	return in
}

// selectable shows a line that is meant to be selected. One that is too long for
// its place takes whole rows of the window, so that no border gets into it.
func selectable(c *draw.Canvas, r draw.Rect, line string) {
	if draw.Width(line) > r.W {
		r = draw.Rect{Y: r.Y, W: c.Bounds().W, H: min(draw.Height(line, c.Bounds().W), r.H)}
		c.Fill(r, ' ', draw.Style{Bg: draw.Panel})
	}
	c.Paragraph(r, line, draw.Style{Fg: draw.Good, Attr: draw.Bold})
}

// confirm asks before a command that cannot be taken back. The cursor starts on no.
func (r room) confirm(label, text string, do func()) {
	r.open(func() content {
		return content{title: label, text: text, entries: []entry{
			{label: r.Lang.T("form.cancel"), do: r.Pop},
			{label: label, do: func() { r.Pop(); do() }},
		}}
	})
}
