package phone

import (
	"slices"
	"strconv"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// The room for the words and the rows beside the code, in cells.
const (
	gap        = 2
	leastWidth = 35
	mostWidth  = 44
)

const (
	frameRows  = 2  // the header and the keys line
	promptRows = 3  // are kept free, so that the rows stay in place when a notice comes
	wordsRows  = 18 // the most that a screen without a code spreads over
)

// Draw keeps the link on rows of its own, so that selecting it takes nothing else along.
func (s *linkScreen) Draw(c *draw.Canvas) {
	l, all := s.Lang, c.Bounds()
	c.Selectable = true
	ui.Header(c, s.Status.Name, l.T("frame.title"), l.T("phone.title"))

	linkRows := draw.Height(s.secret(), all.W)
	room := draw.Rect{X: 1, Y: 1, W: all.W - 2, H: all.H - frameRows - linkRows}
	if steps, whyNot := s.withoutCode(c); steps != "" {
		room = room.Centre(widget.CardWidth, wordsRows)
		s.list.Set(s.rows(false))
		s.drawWords(c, room, steps, whyNot)
	} else {
		room = room.Centre(s.code.width()+gap+mostWidth, s.code.height()+2)
		beside := room.Centre(room.W, s.code.height())
		// Only with 256 colours or more is it certain which colour the terminal shows as black.
		mayInvert, advice := !c.Look.Painted(), ""
		if mayInvert {
			advice = l.T("phone.invert_when")
		}
		s.code.draw(c, beside, mayInvert && s.inverted)
		s.list.Set(s.rows(mayInvert))
		s.drawWords(c, beside.After(s.code.width()+gap), l.T("phone.steps_code")+"\n\n"+l.T("phone.secret"), advice)
	}
	indent := max(min(room.X, all.W-draw.Width(s.secret())), 0)
	c.Paragraph(draw.Rect{X: indent, Y: room.Bottom(), W: all.W - indent, H: linkRows}, s.secret(), widget.Urgent)

	// Copying comes first, as a narrow window drops the last hints and breaks the link.
	ui.Keys(c, slices.Concat([]ui.Hint{ui.H(widget.CopyKey, l.T("key.copy"))}, s.list.Hints(s.Base), []ui.Hint{ui.H(term.Esc, l.T("key.back"))})...)
}

// withoutCode returns the steps that need no code, or "" if the code can be drawn.
func (s *linkScreen) withoutCode(c *draw.Canvas) (steps, whyNot string) {
	if s.link == "" {
		return s.Lang.T("phone.steps_topic"), ""
	}
	if whyNot = s.whyNoCode(c); whyNot != "" {
		steps = s.Lang.T("phone.steps_link") + "\n" + s.Lang.T("phone.secret")
	}
	return steps, whyNot
}

// whyNoCode returns "" if the code can be drawn.
func (s *linkScreen) whyNoCode(c *draw.Canvas) string {
	all := c.Bounds()
	width := max(all.W, 1+s.code.width()+gap+leastWidth+1)
	height := max(all.H, frameRows+s.code.height()+draw.Height(s.link, width))
	switch {
	case s.code == nil:
		return s.Lang.T("phone.too_long")
	case c.Look.ASCII:
		return s.Lang.T("phone.no_blocks")
	case width > all.W || height > all.H:
		return s.Lang.T("phone.too_small", "Width", strconv.Itoa(width), "Height", strconv.Itoa(height))
	}
	return ""
}

// drawWords draws the steps, the rows, and the prompt. In its usual place the prompt would cover the code or the link.
func (s *linkScreen) drawWords(c *draw.Canvas, r draw.Rect, steps, advice string) {
	prompt, style := s.PromptText(c, advice)
	rows := len(s.list.Rows)
	spare := r.H - draw.Height(steps, r.W) - rows - promptRows // goes into blank rows: under the steps, over the prompt, and at the top
	r = r.Below(min(max(spare-2, 0), 1))
	r = c.Paragraph(r, steps, draw.Plain).Below(min(max(spare, 0), 1))
	s.list.DrawRows(c, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: min(rows, r.H)})
	c.Paragraph(r.Below(rows+min(max(spare-1, 0), 1)), prompt, style)
}
