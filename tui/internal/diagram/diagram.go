// Package diagram draws pictures of the rules, with the board's own figures.
package diagram

import (
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// A Diagram is a list of examples. In its compact form each takes one row, with
// its caption at the right. In the large form they stand side by side, above their captions.
type Diagram []example

// example is two figures with a sign between them.
type example struct {
	left, right board.Sample
	sign        rune
	caption     string // the id of a message
}

// CompactWidth is the fewest columns that hold a diagram in every language.
const CompactWidth = 36

// captionWidth is the most columns that a caption takes.
const captionWidth = 25

// grid returns how the examples are laid out in a room: in the large form if that fits.
func (d Diagram) grid(look draw.Look, room draw.Rect) (large bool, columns, rowsEach int) {
	_, h := board.SampleSize(true)
	columns, rowsEach = room.W/captionWidth, h+1
	if board.Drawn(look) && columns > 1 && (len(d)+columns-1)/columns*rowsEach <= room.H {
		return true, columns, rowsEach
	}
	return false, 1, 1
}

// Height returns the rows that Draw takes of a room.
func (d Diagram) Height(look draw.Look, room draw.Rect) int {
	_, columns, rowsEach := d.grid(look, room)
	return (len(d) + columns - 1) / columns * rowsEach
}

// Draw paints the largest form that fits at the top of the room, and returns the
// room under it. The examples that do not fit are left out.
func (d Diagram) Draw(c *draw.Canvas, room draw.Rect, l *lang.Lang) draw.Rect {
	large, columns, rowsEach := d.grid(c.Look, room)
	letters := board.Letters(l.Letters())
	w, h := board.SampleSize(large)
	pair := 2*w + 3
	for i, e := range d {
		cell := room.Below(i / columns * rowsEach)
		if cell.H < rowsEach {
			break
		}
		x, caption := cell.X, l.T(e.caption)
		if large {
			inRow := min(columns, len(d)-i/columns*columns)
			cell.X, cell.W = cell.X+(room.W-inRow*captionWidth)/2+i%columns*captionWidth, captionWidth
			x = cell.X + (cell.W-pair)/2
			c.Centred(cell.Below(h), caption, draw.Plain)
		} else {
			c.Text(cell.After(pair+2), caption, draw.Plain)
		}
		e.left.Draw(c, x, cell.Y, large, &letters)
		c.Set(x+w+1, cell.Y+h/2, e.sign, draw.Strong)
		e.right.Draw(c, x+w+3, cell.Y, large, &letters)
	}
	return room.Below(d.Height(c.Look, room))
}
