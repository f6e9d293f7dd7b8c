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
	art, fine    *art  // nil where figures are text; fine is for terminals with sextants
}

var (
	huge   = scale{12, 5, []int{2, 4, 5, 4, 2}, []int{-2, -4, -6, -7, -6, -4, -2}, []int{4, 2}, []int{2}, &hugeArt, nil}
	large  = scale{10, 4, []int{2, 4, 5, 4, 2}, []int{-2, -4, -5, -4, -2}, []int{2}, []int{2}, &largeArt, &largeFineArt}
	medium = scale{8, 3, []int{2, 3, 2}, []int{-2, -4, -5, -4, -2}, []int{2}, nil, &mediumArt, &mediumFineArt}
	small  = scale{6, 2, []int{2, 3, 2}, []int{-2, -3, -2}, nil, nil, nil, nil}
	tiny   = scale{4, 1, nil, nil, nil, nil, nil, nil}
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
func (s spot) drawn() bool { return Drawn(s.c.Look) && s.art != nil }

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

// tips paints what lies above and below the body.
func (s spot) tips(colour draw.Colour) {
	s.c.Slivers(s.x-len(s.above)/2, s.y-1, s.above, colour)
	s.c.Slivers(s.x-len(s.below)/2, s.y+s.body(), s.below, colour)
}

// ends paints the body's first and last column.
func (s spot) ends(colour draw.Colour) {
	for _, x := range [...]int{s.x - s.reach(), s.x + s.reach()} {
		s.c.Fill(draw.Rect{X: x, Y: s.y, W: 1, H: s.body()}, ' ', draw.Style{Bg: colour})
	}
	s.corners(s.reach(), s.y, 8-s.top[0], colour)
	if len(s.bottom) > 0 {
		s.corners(s.reach(), s.y+s.body()-1, s.bottom[0]-8, colour)
	}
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
