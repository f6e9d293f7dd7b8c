package widget

import (
	"strings"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// Tabs draws clickable titles in a row, or only the current one if all do not fit.
func Tabs(c *draw.Canvas, r draw.Rect, first, current int, titles ...string) {
	if draw.Width(strings.Join(titles, "  "))+2 > r.W {
		c.Clickable(r.Row(0), draw.Target{Key: term.Right})
		c.Centred(r, "‹ "+titles[current]+" ›", draw.Heading)
		return
	}
	pen := c.Pen(r)
	for i, title := range titles {
		style := draw.Quiet
		if i == current {
			style = c.Look.Selected()
		}
		c.Clickable(draw.Rect{X: pen.X, Y: pen.Y, W: draw.Width(title) + 2, H: 1}, draw.Target{Index: first + i})
		pen = pen.Put(" ", style).Put(title, style).Put(" ", style)
	}
}
