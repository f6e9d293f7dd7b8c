package match

import (
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// The side panel's width, and the narrowest window that has one.
const (
	minSide   = 23
	maxSide   = 46
	minBeside = 62
)

// plan is where everything goes in a window.
type plan struct {
	board   board.Layout
	players draw.Rect
	rest    draw.Rect // for the clash and the moves
	top     int       // the first row of the prompt
	stacked bool      // the panel lies above and under the board
}

func (s *stage) plan(c *draw.Canvas) plan {
	all, v := c.Bounds(), s.view()
	room, seats := draw.Rect{Y: 1, W: all.W, H: all.H - 3}, v.Mode.Seats().Len()
	// The tips of the top stones may reach into the header's row, if that makes the board a size larger.
	beside := board.Fit(draw.Rect{W: all.W - minSide, H: room.H + 1}, v.Mode, c.Look)
	beside.Y = min(room.Y+max(room.H-beside.H, 0)/2, room.Bottom()-beside.H)
	under := board.Fit(draw.Rect{Y: 1 + seats, W: all.W, H: room.H - seats - 4}, v.Mode, c.Look)
	if all.W < minBeside || under.W > beside.W {
		under.Y = min(max(under.Y, 1+seats), 2+seats)
		return plan{under, draw.Rect{Y: 1, W: all.W, H: seats}, room.Below(under.Bottom()-1).Inset(1, 0), all.H - 1, true}
	}
	spare := all.W - beside.W - minSide
	gap := min((spare+2)/5, 4)
	side := draw.Rect{W: min(minSide+spare-min(2*gap, spare), maxSide), H: min(max(beside.H, 33), room.H)}
	beside.X = (all.W - beside.W - gap - side.W + 1) / 2
	side.X, side.Y = beside.X+beside.W+gap, room.Y+(room.H-side.H)/2
	players := side
	players.H = panel.PlayersHeight(v)
	return plan{beside, players, side.Below(players.H), all.H - 1, false}
}

// raise takes rows above the prompt, and returns them cleared.
func (p *plan) raise(c *draw.Canvas, rows int) draw.Rect {
	p.top -= rows
	p.rest.H = max(min(p.rest.H, p.top-p.rest.Y), 0)
	r := draw.Rect{Y: p.top, W: c.Bounds().W, H: rows}
	c.Fill(r, ' ', draw.Plain)
	return r
}

// free counts the rows between the board and the prompt.
func (p *plan) free() int { return p.top - p.board.Bottom() }

// say writes a sentence where it covers no stone: above the prompt if there is
// room, and else in the panel. It returns the place.
func (p *plan) say(c *draw.Canvas, text string, style draw.Style) draw.Rect {
	rows := max(draw.Height(text, c.Bounds().W-2), 1)
	switch {
	case rows <= p.free() && (p.stacked || p.top-rows >= p.rest.Bottom()), p.stacked && rows > p.players.H:
		r := p.raise(c, rows)
		c.Paragraph(r.Inset(1, 0), text, style)
		return r
	case p.stacked:
		return ui.Above(c, p.players.Bottom(), text, style)
	}
	box := p.rest
	box.H = min(draw.Height(text, box.W-4)+2, box.Bottom()-p.players.Y)
	box.Y, p.rest.H = p.rest.Bottom()-box.H, p.rest.H-box.H
	c.Paragraph(c.Box(box, "", draw.Style{Fg: style.Fg}), text, style)
	return box
}

// Heading is the top line of a screen with a board.
type Heading struct {
	Title, Note string
	Details     [4]string
}

// draw writes the usual header, or parts it where the board reaches into its row.
func (h *Heading) draw(c *draw.Canvas, p plan) {
	if p.board.Y > 0 {
		ui.Header(c, h.Note, h.Title, h.Details[:]...)
		return
	}
	stones, line := p.board.Top(), c.Bounds().Row(0).Inset(1, 0)
	c.Text(draw.Rect{X: line.X, W: stones.X - line.X, H: 1}, h.Title, draw.Heading)
	line = line.After(stones.Right() + 1 - line.X)
	if h.Note != "" {
		line = c.Right(line, h.Note, draw.Style{Fg: draw.Accent})
		line.W--
	}
	details, width := h.Details, 0
	for _, spared := range [...]int{2, 1, 3, 0} { // the last is a table's code, which friends need to watch
		width = -3
		for _, detail := range details {
			width += draw.Width(detail) + 3*min(len(detail), 1)
		}
		if width > line.W {
			details[spared] = ""
		}
	}
	pen, dot := c.Pen(line).Skip(line.W-width), ""
	for _, detail := range details {
		if detail != "" {
			pen, dot = pen.Put(dot, draw.Quiet).Put(detail, draw.Plain), " · "
		}
	}
}
