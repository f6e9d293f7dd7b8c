package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// mark shows the figure in hand, whom it may attack, a clash, and the cursor. Tall figures stand on topless stones.
func (s *Scene) mark(c *draw.Canvas, l Layout, tall Stones) {
	spotOf := func(stone engine.Stone) spot {
		at := l.at(c, s.Facing, stone)
		if tall.Has(stone) {
			at.scale = &topless
		}
		return at
	}
	for stone := range s.Highlighted.All() {
		flank(spotOf(stone), draw.Accent, '>', '<')
	}
	for stone := range s.Threatened.All() {
		flank(spotOf(stone), draw.Bad, '!', '!')
	}
	if s.Planned.From != s.Planned.To {
		flank(spotOf(s.Planned.From), draw.Accent, ':', ':')
		flank(spotOf(s.Planned.To), draw.Accent, ':', ':')
	}
	for stone := range (s.Marked | s.Fight).With(s.Picked).All() {
		switch at := spotOf(stone); {
		case stone == s.Picked && at.ringed():
			at.ring(draw.Accent)
		case stone == s.Picked && !shapely(c.Look):
			flank(at, draw.Accent, '|', '|')
		case stone == s.Picked:
			flank(at, draw.Accent, '«', '»')
		case s.Fight.Has(stone) && at.ringed():
			at.ring(draw.Flame)
		case s.Fight.Has(stone):
			flank(at, draw.Bad, '#', '#')
		case s.View.At(stone) != engine.NoFigure:
			flank(at, draw.Bad, '×', '×')
		}
	}
	if s.Cursor != engine.NoStone {
		cursor(spotOf(s.Cursor))
	}
}

func (s spot) ringed() bool { return Drawn(s.c.Look) && s.scale != &tiny }

// flank marks a stone with a sign at each side, where its label leaves room.
func flank(at spot, colour draw.Colour, left, right rune) {
	reach, row := max(at.reach(), 2), at.middle()
	style := draw.Style{Fg: colour, Attr: draw.Bold}
	if shapely(at.c.Look) && at.scale != &tiny {
		style = draw.Style{Fg: draw.Chalk, Bg: at.c.At(at.x+reach, row).Style.Bg, Attr: draw.Bold}
	}
	at.c.Set(at.x-reach, row, left, style)
	if at.c.At(at.x+reach, row).Rune == 0 || shapely(at.c.Look) && at.body() > 1 {
		at.c.Set(at.x+reach, row, right, style)
	}
}

// cursor is drawn with few cells, so that a step costs few bytes.
func cursor(at spot) {
	c, row, reach, style := at.c, at.middle(), at.pitch/2, draw.Style{Fg: draw.Cursor, Attr: draw.Bold}
	switch {
	case at.ringed() && at.scale == &medium:
		at.sides(draw.Cursor)
		return
	case at.ringed():
		at.ring(draw.Cursor)
		return
	case !shapely(c.Look):
		for dx := -1; dx <= 1; dx++ {
			c.Set(at.x+dx, row, c.At(at.x+dx, row).Rune, draw.Style{Attr: draw.Reverse | draw.Bold})
		}
	}
	c.Set(at.x-reach, row, '►', style)
	if c.At(at.x+reach, row).Rune == 0 || shapely(c.Look) {
		c.Set(at.x+reach, row, '◄', style)
	}
}
