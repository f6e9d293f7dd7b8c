package board

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// Scene is a view, and what the viewer is doing with it.
type Scene struct {
	View    *engine.View
	Facing  Facing
	Letters *Letters
	Notes   [engine.MaxFigures]engine.Item
	Cursor  engine.Stone
	Picked  engine.Stone // the figure in hand
	Marked  Stones       // where it may go
	Fight   Stones       // the two in a clash
	Blast   Stones
}

// Draw paints the board. A click on a stone has that stone as its index.
func (s *Scene) Draw(c *draw.Canvas, l Layout) {
	var standing [engine.StoneCount + 1]engine.FigureID
	for i := range standing {
		standing[i] = engine.NoFigure
	}
	for id, f := range s.View.Figures {
		standing[f.Stone] = engine.FigureID(id)
	}
	open, trails := Open(s.View.Mode), s.trails()
	for stone := range open.All() {
		x, y := l.at(s.Facing, stone)
		c.Clickable(draw.Rect{X: x - l.scale.pitch/2, Y: y + l.scale.top, W: l.scale.pitch, H: l.scale.rise}, draw.Target{Index: int(stone)})
		switch id := standing[stone]; {
		case s.Blast.Has(stone):
			blast(c, l.scale, x, y)
		case id != engine.NoFigure:
			s.figure(id).paint(c, l.scale, x, y, s.Letters)
		default:
			s.empty(c, l.scale, stone, x, y, &trails)
		}
		s.name(c, l, stone, x, y, open)
	}
	for stone := range s.Marked.With(s.Picked).With(s.Cursor).All() {
		if x, y := l.at(s.Facing, stone); stone == s.Picked {
			ring(c, l.scale, x, y, draw.Accent, '«', '»')
		} else if s.Marked.Has(stone) && standing[stone] != engine.NoFigure {
			ring(c, l.scale, x, y, draw.Bad, '×', '×')
		}
	}
	for stone := range s.Fight.All() {
		x, y := l.at(s.Facing, stone)
		ring(c, l.scale, x, y, draw.Bad, '!', '!')
	}
	if s.Cursor != engine.NoStone {
		x, y := l.at(s.Facing, s.Cursor)
		cursor(c, l.scale, x, y)
	}
}

// trail is a seat's last step.
type trail struct{ from, to engine.Stone }

// trailDepth bounds the events searched for each seat's last step.
const trailDepth = 16

func (s *Scene) trails() (last [engine.MaxSeats]trail) {
	events := s.View.Events
	for _, e := range events[max(len(events)-trailDepth, 0):] {
		switch e.Kind {
		case engine.EventMove, engine.EventSettle:
			last[e.Seat] = trail{e.From, e.To}
		case engine.EventClash, engine.EventOut:
			last[e.Seat] = trail{}
		}
	}
	return last
}

var arrows = [6]rune{'→', '↗', '↖', '←', '↙', '↘'}

func (s *Scene) empty(c *draw.Canvas, sc *scale, stone engine.Stone, x, y int, trails *[engine.MaxSeats]trail) {
	sign, style := ' ', draw.Style{Fg: draw.Muted, Bg: draw.Stone, Attr: draw.Bold}
	if s.Marked.Has(stone) {
		sign, style.Fg, style.Bg = '•', draw.Ink, draw.Legal
	} else if seat := slices.IndexFunc(trails[:], func(t trail) bool { return t.from == stone && t.to != stone }); seat >= 0 {
		for d := range engine.Direction(6) {
			if s.Facing.Next(stone, d) == trails[seat].to {
				sign, style.Fg, style.Bg = arrows[d], draw.SeatText(engine.Seat(seat)), draw.Trail
			}
		}
	}
	switch {
	case Drawn(c.Look) && (sc != &tiny || sign == '•'):
		sc.fill(c, x, y, style.Bg)
	case sign == ' ':
		sign, style = '·', draw.Quiet
	case sign == '•':
		sign, style = '*', draw.Heading
	default:
		style.Bg = draw.Default
	}
	c.Set(x, y+(sc.height()-1)/2, sign, style)
}

// name writes a row's letter before its first stone, and a diagonal's number after its last.
func (s *Scene) name(c *draw.Canvas, l Layout, stone engine.Stone, x, y int, open Stones) {
	sc := l.scale
	if !open.Has(s.Facing.Next(stone, engine.West)) {
		c.Set(max(x-sc.pitch/2-1, l.X-1, 0), y+(sc.height()-1)/2, 'a'+rune(stone.Row()), draw.Quiet)
	}
	if sc != &tiny && !open.Has(s.Facing.Next(stone, engine.SouthEast)) {
		c.Set(x+sc.pitch/2, y+sc.height()-1, '1'+rune(stone.Diagonal()), draw.Quiet)
	}
}

func blast(c *draw.Canvas, s *scale, x, y int) {
	if shapely(c.Look) {
		s.fill(c, x, y, draw.Flame)
	}
	if s.art != nil {
		s.art.blast.paint(c, x, 2*y+2, draw.Spark)
		return
	}
	write(c, x, y+s.label, []rune{'*', '#', '*'}, draw.Style{Fg: draw.Ink, Bg: draw.Flame})
}

// ring marks a stone: with an outline if it is large, else with a sign at each side.
func ring(c *draw.Canvas, s *scale, x, y int, colour draw.Colour, left, right rune) {
	if s.art != nil {
		s.outline(c, x, y, colour)
	}
	row, reach := y+(s.height()-1)/2, max(s.pitch/2-1, 2)
	style := draw.Style{Fg: colour, Attr: draw.Bold}
	if under := c.At(x+reach, row).Style.Bg; under != draw.Default {
		style = c.At(x, y+s.label).Style
		if s.art != nil {
			style = draw.Style{Fg: draw.Ink, Bg: under, Attr: draw.Bold}
		}
	}
	c.Set(x-reach, row, left, style)
	if c.At(x+reach, row).Rune == 0 {
		c.Set(x+reach, row, right, style)
	}
}

// cursor is drawn with few cells on the smaller stones, so that a step costs few bytes.
func cursor(c *draw.Canvas, s *scale, x, y int) {
	if s.art != nil {
		s.outline(c, x, y, draw.Cursor)
		return
	}
	row, reach, style := y+s.label, s.pitch/2, draw.Style{Fg: draw.Cursor, Attr: draw.Bold}
	switch {
	case Drawn(c.Look) && s != &tiny:
		for dx := -1; dx <= 1; dx++ {
			c.Pixel(x+dx, 2*y+s.top, draw.Cursor)
			c.Pixel(x+dx, 2*y+s.top+len(s.shape)-1, draw.Cursor)
		}
		c.Set(x-reach, row, '▐', draw.Style{Fg: draw.Cursor})
		c.Set(x+reach, row, '▌', draw.Style{Fg: draw.Cursor})
		return
	case !shapely(c.Look):
		for dx := -1; dx <= 1; dx++ {
			c.Set(x+dx, row, c.At(x+dx, row).Rune, draw.Style{Attr: draw.Reverse | draw.Bold})
		}
	}
	c.Set(x-reach, row, '►', style)
	if c.At(x+reach, row).Rune == 0 || shapely(c.Look) {
		c.Set(x+reach, row, '◄', style)
	}
}
