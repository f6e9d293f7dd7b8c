package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// scale is one size of stone. A stone is a body of whole rows, and slivers of the
// rows above and below, which it shares with its neighbours. A cell has only two
// colours, so no two stones reach into the same one.
type scale struct {
	pitch, rise  int   // columns and rows from one stone to the next
	above, below []int // by how many eighths of a row each column outgrows the body, from the middle out
	art, fine    *art  // fine is for terminals with sextants
}

var (
	huge   = scale{12, 5, []int{5, 4, 2, 0, -2, -4}, []int{7, 6, 4, 2, 0, -2}, &hugeArt, nil}
	large  = scale{10, 4, []int{5, 4, 2, 0, -2}, []int{5, 4, 2, 0, -2}, &largeArt, &largeFineArt}
	medium = scale{8, 3, []int{3, 2, 0, -2}, []int{5, 4, 2, 0}, &mediumArt, &mediumFineArt}
	small  = scale{6, 2, []int{3, 2, 0}, []int{3, 2, 0}, &smallArt, nil}
	tiny   = scale{4, 1, []int{0, 0}, []int{0, 0}, &tinyArt, nil}
)

func (s *scale) body() int { return max(s.rise-1, 1) }

// reach is how many columns a stone has at each side of its middle one.
func (s *scale) reach() int { return len(s.above) - 1 }

// spot is one stone on a canvas: its middle column, and the first row of its body.
type spot struct {
	c *draw.Canvas
	*scale
	x, y int
}

// drawn reports whether figures are pictures, with no room for a label.
func (s spot) drawn() bool { return Drawn(s.c.Look) && s.body() > 1 }

// middle returns the row for a label.
func (s spot) middle() int { return s.y + s.body()/2 }

func (s spot) picture(item engine.Item) picture {
	if s.fine != nil && s.c.Glyphs == draw.Fine && s.fine.items[item] != nil {
		return s.fine.items[item]
	}
	return s.art.items[item]
}

func (s spot) fill(colour draw.Colour) {
	reach := s.reach()
	s.c.Fill(draw.Rect{X: s.x - reach, Y: s.y, W: 2*reach + 1, H: s.body()}, ' ', draw.Style{Bg: colour})
	ground := s.c.At(s.x+reach+1, s.y).Style.Bg
	for dx := -reach; dx <= reach; dx++ {
		if cut := s.above[abs(dx)]; cut < 0 {
			s.c.Sliver(s.x+dx, s.y, 8+cut, colour, ground)
		}
		if cut := s.below[abs(dx)]; cut < 0 {
			s.c.Sliver(s.x+dx, s.y+s.body()-1, -8-cut, colour, ground)
		}
	}
	s.tips(colour)
}

// tips paints what lies above and below the body, except over a tag.
func (s spot) tips(colour draw.Colour) {
	tip := func(x, y, eighths int) {
		if ground := s.c.At(x, y).Style.Bg; ground != tagStyle.Bg {
			s.c.Sliver(x, y, eighths, colour, ground)
		}
	}
	for dx := -s.reach(); dx <= s.reach(); dx++ {
		if n := s.above[abs(dx)]; n > 0 {
			tip(s.x+dx, s.y-1, n)
		}
		if n := s.below[abs(dx)]; n > 0 {
			tip(s.x+dx, s.y+s.body(), -n)
		}
	}
}

// ring lights the tips, and the near half of the gap at each side.
func (s spot) ring(colour draw.Colour) {
	s.tips(colour)
	s.sides(colour)
}

func (s spot) sides(colour draw.Colour) {
	for y := s.y; y < s.y+s.body(); y++ {
		s.half(s.x-s.pitch/2, y, '▐', '▌', colour)
		s.half(s.x+s.pitch/2, y, '▌', '▐', colour)
	}
}

// half keeps the other half of the gap, if a neighbour's ring has it.
func (s spot) half(x, y int, this, other rune, colour draw.Colour) {
	style := draw.Style{Fg: colour}
	switch under := s.c.At(x, y); under.Rune {
	case other:
		style.Bg = under.Style.Fg
	case this:
		style.Bg = under.Style.Bg
	}
	s.c.Set(x, y, this, style)
}

// write centres a label on the stone.
func (s spot) write(text []rune, style draw.Style) {
	write(s.c, s.x-(len(text)-1)/2, s.middle(), text, style)
}

func write(c *draw.Canvas, x, y int, text []rune, style draw.Style) {
	for i, r := range text {
		c.Set(x+i, y, r, style)
	}
}
