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
	above, below []int // the slivers, in eighths of a row as Canvas.Slivers takes them
	top, bottom  []int // how many eighths the body's corners lack, from the outside in
	art, fine    *art  // fine is for terminals with sextants
}

var (
	huge   = scale{12, 5, []int{2, 4, 5, 4, 2}, []int{-2, -4, -6, -7, -6, -4, -2}, []int{4, 2}, []int{2}, &hugeArt, nil}
	large  = scale{10, 4, []int{2, 4, 5, 4, 2}, []int{-2, -4, -5, -4, -2}, []int{2}, []int{2}, &largeArt, &largeFineArt}
	medium = scale{8, 3, []int{2, 3, 2}, []int{-2, -4, -5, -4, -2}, []int{2}, nil, &mediumArt, &mediumFineArt}
	small  = scale{6, 2, []int{2, 3, 2}, []int{-2, -3, -2}, nil, nil, &smallArt, nil}
	tiny   = scale{4, 1, nil, nil, nil, nil, &tinyArt, nil}

	// topless is a small stone with a figure where its upper tip would be.
	topless = scale{small.pitch, small.rise, nil, small.below, nil, nil, small.art, nil}
)

func (s *scale) body() int { return max(s.rise-1, 1) }

// reach is how many columns a stone has at each side of its middle one.
func (s *scale) reach() int { return s.pitch/2 - 1 }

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
	for i, cut := range s.top {
		s.corners(reach-i, s.y, 8-cut, colour)
	}
	for i, cut := range s.bottom {
		s.corners(reach-i, s.y+s.body()-1, cut-8, colour)
	}
	s.tips(colour)
}

func (s spot) corners(dx, y, eighths int, colour draw.Colour) {
	ground := s.c.At(s.x+s.reach()+1, s.y).Style.Bg
	s.c.Sliver(s.x-dx, y, eighths, colour, ground)
	s.c.Sliver(s.x+dx, y, eighths, colour, ground)
}

// tips paints what lies above and below the body, except over a tag.
func (s spot) tips(colour draw.Colour) {
	s.c.Slivers(s.x-len(s.above)/2, s.y-1, s.above, colour, tagStyle.Bg)
	s.c.Slivers(s.x-len(s.below)/2, s.y+s.body(), s.below, colour, tagStyle.Bg)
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
