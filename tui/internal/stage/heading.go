package stage

import (
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/ui"
)

// Heading is the top line of a screen with a board.
type Heading struct {
	Title, Note string
	Details     [4]string
}

// draw writes the usual header, or parts it where the board reaches into its row.
func (h *Heading) draw(c *draw.Canvas, layout Layout) {
	if layout.Board.Y > 0 {
		ui.Header(c, h.Note, h.Title, h.Details[:]...)
		return
	}
	stones, line := layout.Board.Top(), c.Bounds().Row(0).Inset(1, 0)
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
