// Package menus has every screen that is not a board: the menu, the lobby, tables,
// people, accounts, settings, the rules and the admins' tools.
package menus

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const (
	cardWidth = 64
	copyKey   = "c"

	wideWindow = 72 // has room for two columns, and for frames round lists
)

// base is what every screen here embeds. Pages that keep no state are its methods.
type base struct{ *ui.App }

// Form makes every screen here a ui.Form.
func (base) Form() {}

// try does a command, and leaves it to the caller to show a refusal.
func (r base) try(line string) error {
	_, err := r.Try(line)
	return err
}

func refused(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// finish goes back, and does a command there.
func (r base) finish(line string) bool {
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
func (r base) footer(c *draw.Canvas, prompt string, hints ...ui.Hint) {
	r.prompt(c, prompt)
	ui.Keys(c, append(hints, ui.H("?", r.Lang.T("key.rules")), ui.H(term.Esc, r.Lang.T("key.back")))...)
}

// prompt says what is wanted now. An invitation must not go unseen, so it comes first.
func (r base) prompt(c *draw.Canvas, text string) {
	keys := c.Bounds().H - 1
	if i, ok := r.pressing(); ok {
		text = r.Lang.Offer(offerOf(i)) + " " + r.Lang.T("invite.press", "Key", invitationKey)
		c.Clickable(ui.Above(c, keys, text, draw.Success), draw.Target{Key: invitationKey})
	} else {
		ui.Above(c, keys, text, draw.Quiet)
	}
	r.Notice(c, keys)
}

// common handles what all these screens share, and returns the key if it is left to the screen.
func (r base) common(msg tea.Msg) (k term.Key, pressed bool) {
	k, pressed = msg.(term.Key)
	switch {
	case k.Name == term.Esc:
		r.Pop()
	case k.Name == invitationKey && len(r.Status.Invitations) > 0:
		i, ok := r.pressing()
		if !ok {
			i = r.Status.Invitations[0]
		}
		r.answer(offerOf(i))
	default:
		return k, pressed
	}
	return k, false
}

// hushRepeat takes back the notice of a challenge, which the prompt shows better.
func (r base) hushRepeat(news lobby.News) {
	if n := news.Notice; n != nil && n.Code == "challenged" {
		r.Hush()
	}
}

// card draws the header and a box with room for some rows, and returns its inside.
func (r base) card(c *draw.Canvas, area draw.Rect, title string, rows int) draw.Rect {
	ui.Header(c, r.Status.Name, r.Lang.T("frame.title"), title)
	padding := min(max(area.H-rows-2, 0)/2, 1)
	return c.Box(area.Centre(area.W, rows+2+2*padding), title, draw.Style{Fg: draw.Muted, Bg: draw.Panel}).Inset(0, padding)
}

// panel draws a frame, lit if it is where the keys go, and returns its inside.
func panel(c *draw.Canvas, r draw.Rect, title string, lit bool) draw.Rect {
	line, text := draw.Rule, draw.Quiet
	if lit {
		line, text = draw.Style{Fg: draw.Accent}, draw.Heading
	}
	in := c.Box(r, "", line)
	if title != "" {
		c.Pen(r.Row(0).Inset(2, 0)).Put(" ", draw.Plain).Put(title, text).Put(" ", draw.Plain)
	}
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
