package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// An Emblem is one stone on its own, for a clash, a throw or a title.
type Emblem struct {
	Seat    engine.Seat // NoSeat for a bare stone
	Item    engine.Item // NoItem for a hooded figure
	Beaten  bool
	Blasted bool
	Small   bool
}

// The size of an Emblem that is not Small.
const (
	EmblemWidth  = 11
	EmblemHeight = 6
)

func (e Emblem) scale() *scale {
	if e.Small {
		return &large
	}
	return &huge
}

// Size returns the columns and rows that the emblem takes.
func (e Emblem) Size() (w, h int) { return e.scale().pitch - 1, e.scale().rise + 1 }

// Draw paints the emblem with its top left corner at x, y. It needs a Drawn look.
func (e Emblem) Draw(c *draw.Canvas, x, y int) {
	at := spot{c, e.scale(), x + e.scale().reach(), y + 1}
	fill, p, sign := draw.Seat(e.Seat), at.picture(e.Item), ' '
	switch {
	case e.Blasted:
		fill, p = draw.Flame, at.art.blast
	case e.Beaten || e.Seat == engine.NoSeat:
		fill = draw.Grey
	}
	if e.Item == engine.NoItem {
		sign = signs[e.Seat%engine.MaxSeats]
	}
	at.fill(fill)
	at.paint(p, fill, sign)
}
