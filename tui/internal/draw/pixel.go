package draw

// Pixel paints half a cell, which is about square. Its y counts half rows.
func (c *Canvas) Pixel(x, y int, colour Colour) {
	row := y >> 1
	if uint(x) >= uint(c.w) || uint(row) >= uint(c.h) {
		return
	}
	under := c.cells[row*c.w+x]
	halves := [2]Colour{under.Style.Bg, under.Style.Bg}
	switch under.Rune {
	case '▀':
		halves[0] = under.Style.Fg
	case '▄':
		halves[1] = under.Style.Fg
	}
	halves[y&1] = colour
	switch top, bottom := halves[0], halves[1]; {
	case top == bottom:
		c.Set(x, row, ' ', Style{Bg: top})
	case top == Default || top == Panel || bottom == Cursor: // these have no colour of their own among the basic eight
		c.Set(x, row, '▄', Style{Fg: bottom, Bg: top})
	default:
		c.Set(x, row, '▀', Style{Fg: top, Bg: bottom})
	}
}
