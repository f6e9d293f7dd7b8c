package draw

// Pixel paints half a cell, which is about square. Its y counts half rows. It is not for an ASCII look.
func (c *Canvas) Pixel(x, y int, colour Colour) {
	top, bottom := c.At(x, y>>1).halves()
	if y&1 == 0 {
		top = colour
	} else {
		bottom = colour
	}
	cell := halved(top, bottom)
	c.Set(x, y>>1, cell.Rune, cell.Style)
}

// Sliver paints some eighths of a cell over a ground: from the bottom up,
// or if they are negative from the top down.
func (c *Canvas) Sliver(x, y, eighths int, colour, ground Colour) {
	cell := sliver(eighths, colour, ground)
	c.Set(x, y, cell.Rune, cell.Style)
}

func sliver(eighths int, colour, ground Colour) Cell {
	if eighths < 0 {
		return Cell{'▁' + rune(7+eighths), Style{Fg: colour, Bg: ground, Attr: Reverse}}
	}
	return Cell{'▁' + rune(eighths-1), Style{Fg: colour, Bg: ground}}
}

// Slivers paints a row of them from x on, each over the background that its cell has.
func (c *Canvas) Slivers(x, y int, eighths []int, colour Colour) {
	cells := c.span(x, y, len(eighths))
	for i, skipped := 0, max(-x, 0); i < len(cells); i++ {
		if cells[i].Rune < 0 {
			c.split(x+skipped+i, y*c.w+x+skipped+i)
		}
		cells[i] = sliver(eighths[skipped+i], colour, cells[i].Style.Bg)
	}
}

// Sextant returns the character whose six pixels are the bits, row by row from
// the top left. Most are only among the Fine glyphs.
func Sextant(bits uint8) rune {
	const left, right = 0b010101, 0b101010 // these two were in Unicode before the rest
	switch bits {
	case 0:
		return ' '
	case left:
		return '▌'
	case right:
		return '▐'
	case left | right:
		return '█'
	}
	return '\U0001fb00' + rune(bits-1-bits/left)
}

func (c Cell) halves() (top, bottom Colour) {
	switch s := c.Style; {
	case c.Rune != '▄':
		return s.Bg, s.Bg
	case s.Attr&Reverse != 0:
		return s.Fg, s.Bg
	default:
		return s.Bg, s.Fg
	}
}

// halved uses only the lower half block. In many fonts the upper one stops short
// of the cell's top, and would leave a seam across every stone.
func halved(top, bottom Colour) Cell {
	switch bottom {
	case top:
		return Cell{0, Style{Bg: top}}
	case Default, Panel: // as a foreground these would be the colour of text
		return Cell{'▄', Style{Fg: top, Bg: bottom, Attr: Reverse}}
	}
	return Cell{'▄', Style{Fg: bottom, Bg: top}}
}
