package widget

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Body returns the room between the header and the prompt line, centred at a width.
func Body(c *draw.Canvas, width int) draw.Rect {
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

// DrawFooter draws the prompt line and the keys, ending with the way back.
func (r Base) DrawFooter(c *draw.Canvas, prompt string, hints ...ui.Hint) {
	r.DrawPrompt(c, prompt)
	ui.Keys(c, append(hints, ui.H("?", r.Lang.T("key.rules")), ui.H(term.Esc, r.Lang.T("key.back")))...)
}

// DrawPrompt says what is wanted now. An invitation must not go unseen, so it comes first.
func (r Base) DrawPrompt(c *draw.Canvas, text string) {
	keys := c.Bounds().H - 1
	if i, ok := r.urgentInvitation(); ok {
		c.Clickable(ui.Above(c, keys, r.invitationPrompt(i), draw.Success), draw.Target{Key: InvitationKey})
	} else {
		ui.Above(c, keys, text, draw.Quiet)
	}
	r.Notice(c, keys)
}

// PromptText returns what DrawPrompt would show, for a screen that has its own place for it.
func (r Base) PromptText(c *draw.Canvas, text string) (string, draw.Style) {
	if notice, style := r.Noticed(c); notice != "" {
		return notice, style
	}
	if i, ok := r.urgentInvitation(); ok {
		return r.invitationPrompt(i), draw.Success
	}
	return text, draw.Quiet
}

func (r Base) invitationPrompt(i protocol.Offer) string {
	return r.Lang.Offer(i) + " " + r.Lang.T("invite.press", "Key", InvitationKey)
}

// DrawCard draws the header and a box with room for some rows, and returns its inside.
func (r Base) DrawCard(c *draw.Canvas, area draw.Rect, title string, rows int) draw.Rect {
	ui.Header(c, r.Status.Name, r.Lang.T("frame.title"), title)
	padding := min(max(area.H-rows-2, 0)/2, 1)
	return c.Box(area.Centre(area.W, rows+2+2*padding), title, draw.Style{Fg: draw.Muted, Bg: draw.Panel}).Inset(0, padding)
}

// Panel draws a frame, highlighted if it has the focus, and returns its inside.
func Panel(c *draw.Canvas, r draw.Rect, title string, focused bool) draw.Rect {
	line, text := draw.Rule, draw.Quiet
	if focused {
		line, text = draw.Style{Fg: draw.Accent}, draw.Heading
	}
	in := c.Box(r, "", line)
	if title != "" {
		c.Pen(r.Row(0).Inset(2, 0)).Put(" ", draw.Plain).Put(title, text).Put(" ", draw.Plain)
	}
	return in
}

// Selectable shows a line that is meant to be selected. One that is too long for
// its place takes whole rows of the window, so that no border gets into it.
func Selectable(c *draw.Canvas, r draw.Rect, line string) {
	if draw.Width(line) > r.W {
		r = draw.Rect{Y: r.Y, W: c.Bounds().W, H: min(draw.Height(line, c.Bounds().W), r.H)}
		c.Fill(r, ' ', draw.Style{Bg: draw.Panel})
	}
	c.Paragraph(r, line, Urgent)
}
