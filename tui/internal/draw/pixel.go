package draw

// Pixels paints w half cells from x on, which are about square. Its y counts half rows.
func (c *Canvas) Pixels(x, y, w int, colour Colour) {
	cells := c.span(x, y>>1, w)
	for i, under := range cells {
		top, bottom := under.Style.Bg, under.Style.Bg
		switch under.Rune {
		case '▀':
			top = under.Style.Fg
		case '▄':
			bottom = under.Style.Fg
		}
		if y&1 == 0 {
			top = colour
		} else {
			bottom = colour
		}
		switch top {
		case bottom:
			cells[i] = Cell{0, Style{Bg: top}}
		case Default, Panel: // as a foreground these would be the colour of text
			cells[i] = Cell{'▄', Style{Fg: bottom, Bg: top}}
		default:
			cells[i] = Cell{'▀', Style{Fg: top, Bg: bottom}}
		}
	}
}

// Pixel paints one half cell. Like Pixels, it is not for an ASCII look.
func (c *Canvas) Pixel(x, y int, colour Colour) { c.Pixels(x, y, 1, colour) }
