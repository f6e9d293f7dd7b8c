// Package panel draws what stands beside a board: the players, the moves, the
// latest clash and a key. Like the board, it needs nothing but one viewer's view.
package panel

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// Panel is a view, and the words to tell it in.
type Panel struct {
	lang.Narrator
	View    *engine.View
	Letters *board.Letters
}

// Frame draws a box with a title, and returns the inside.
func Frame(c *draw.Canvas, r draw.Rect, title string) draw.Rect {
	return frame(c, r, title, draw.Rule, draw.Quiet)
}

func frame(c *draw.Canvas, r draw.Rect, title string, line, text draw.Style) draw.Rect {
	inside := c.Box(r, "", line)
	if title != "" && inside.H > 0 {
		c.Pen(r.Inset(inset(r, draw.Width(title)+2), 0)).Put(" ", line).Put(title, text).Put(" ", line)
	}
	return inside
}

// Section draws a heading that ends with a key, if one is named. It returns the room under the
// heading, which leaves the first column for a pointer. The title gives way to the key.
func Section(c *draw.Canvas, r draw.Rect, title, key, does string) draw.Rect {
	row := r.Row(0).After(1)
	if key != "" {
		width := draw.Width(key) + 1 + draw.Width(does)
		Hint(c, row.After(row.W-width), key, does)
		row.W -= width + 1
	}
	c.Fill(c.Pen(row).Put(title, draw.Heading).Skip(1).Rect, '─', draw.Rule)
	return r.Below(1).After(1)
}

// Hint names a key at the start of a row, and makes it clickable.
func Hint(c *draw.Canvas, r draw.Rect, key, does string) {
	end := c.Pen(r).Put(key, draw.Heading).Skip(1).Put(does, draw.Quiet)
	c.Clickable(draw.Rect{X: r.X, Y: r.Y, W: end.X - r.X, H: min(r.H, 1)}, draw.Target{Key: key})
}

// Footnote explains a sign or a key on a box's lower edge, if it fits, and returns the place.
func Footnote(c *draw.Canvas, box draw.Rect, sign, meaning string) draw.Rect {
	width := draw.Width(sign) + draw.Width(meaning) + 3
	r := box.Row(box.H-1).Inset(inset(box, width), 0)
	if width > r.W {
		return draw.Rect{}
	}
	r = r.After(r.W - width)
	c.Pen(r).Put(" ", draw.Plain).Put(sign, draw.Heading).Put(" ", draw.Plain).Put(meaning, draw.Quiet).Put(" ", draw.Plain)
	return r
}

// inset keeps words on a box's edge clear of its corners, by a dash if there is room.
func inset(box draw.Rect, width int) int { return min(max((box.W-width)/2, 1), 2) }

// top splits the first rows off an area.
func top(r draw.Rect, rows int) (first, rest draw.Rect) {
	return draw.Rect{X: r.X, Y: r.Y, W: r.W, H: min(rows, r.H)}, r.Below(rows)
}
