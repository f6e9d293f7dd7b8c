package phone

import (
	"github.com/skip2/go-qrcode"

	"tsuefa/tui/internal/draw"
)

// qrCode is a QR code with its quiet zone of four modules: row by row, whether each module is dark.
type qrCode [][]bool

// encode returns nil for a link that no QR code can hold. It uses the lowest error correction, which gives the
// smallest code. A code on a screen needs no more.
func encode(link string) qrCode {
	encoded, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return nil
	}
	return encoded.Bitmap()
}

// width and height are in cells. A module takes half a cell, which is about square.
func (q qrCode) width() int  { return len(q) }
func (q qrCode) height() int { return (len(q) + 1) / 2 }

func (q qrCode) dark(x, y int) bool { return y < len(q) && q[y][x] }

// draw paints the code from the area's top left corner. Inverted is for a terminal that shows black as white.
func (q qrCode) draw(c *draw.Canvas, r draw.Rect, inverted bool) {
	for y := range q.height() {
		for x := range q.width() {
			top, bottom := q.dark(x, 2*y) != inverted, q.dark(x, 2*y+1) != inverted
			// Many fonts leave a gap round a block, but a background fills its cell.
			// So the top module is the background, and only a different one below it is a character.
			char := ' '
			if bottom != top {
				char = '▄'
			}
			c.Set(r.X+x, r.Y+y, char, moduleStyle(c.Look, top))
		}
	}
}

// moduleStyle returns a style whose background is dark or light, and whose foreground is the opposite.
func moduleStyle(look draw.Look, dark bool) draw.Style {
	switch {
	case look.Depth == draw.NoColour && dark == look.Light:
		return draw.Style{Attr: draw.Reverse}
	case look.Depth == draw.NoColour:
		return draw.Plain
	case dark:
		return draw.Style{Fg: draw.Chalk, Bg: draw.Ink}
	}
	return draw.Style{Fg: draw.Ink, Bg: draw.Chalk}
}
