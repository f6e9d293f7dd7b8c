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
	lost, loser := lastStand(s.View)
	for stone := range open.All() {
		x, y := l.at(s.Facing, stone)
		c.Clickable(draw.Rect{X: x - l.scale.pitch/2, Y: y + l.scale.top, W: l.scale.pitch, H: l.scale.rise}, draw.Target{Index: int(stone)})
		switch id := standing[stone]; {
		case s.Blast.Has(stone):
			blast(c, l.scale, x, y)
		case id != engine.NoFigure:
			s.figure(id).paint(c, l.scale, x, y, s.Letters)
		case lost[stone] != engine.NoItem:
			s.beaten(c, l.scale, x, y, loser, lost[stone])
		default:
			s.empty(c, l.scale, stone, x, y, &trails)
		}
		s.name(c, l, stone, x, y, open)
	}
	s.mark(c, l)
}

// mark shows the figure in hand, whom it may attack, a clash, and the cursor.
func (s *Scene) mark(c *draw.Canvas, l Layout) {
	for stone := range (s.Marked | s.Fight).With(s.Picked).All() {
		switch x, y := l.at(s.Facing, stone); {
		case stone == s.Picked && !shapely(c.Look):
			flank(c, l.scale, x, y, draw.Accent, '|', '|')
		case stone == s.Picked:
			flank(c, l.scale, x, y, draw.Accent, '«', '»')
		case s.Fight.Has(stone):
			flank(c, l.scale, x, y, draw.Bad, '!', '!')
		case s.View.At(stone) != engine.NoFigure:
			flank(c, l.scale, x, y, draw.Bad, '×', '×')
		}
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
	sign, style := ' ', draw.Style{Fg: draw.Muted, Bg: draw.StoneShade(stone.Row() + stone.Diagonal()), Attr: draw.Bold}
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

// flank marks a stone with a sign at each side.
func flank(c *draw.Canvas, s *scale, x, y int, colour draw.Colour, left, right rune) {
	row, reach := y+(s.height()-1)/2, max(s.pitch/2-1, 2)
	style := draw.Style{Fg: colour, Bg: c.At(x+reach, row).Style.Bg, Attr: draw.Bold}
	for seat := range engine.NoSeat {
		if f := (figure{seat: seat, bright: style.Bg == draw.Seat(seat)}); f.bright || style.Bg == draw.SeatDeep(seat) {
			style = f.style(c.Look)
		}
	}
	if s.art != nil && colour == draw.Accent {
		s.outline(c, x, y, colour)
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
	case Drawn(c.Look) && s == &medium: // tall brackets, in the gaps beside it
		for dy, bracket := range [...][2]rune{{'┏', '┓'}, {'┃', '┃'}, {'┗', '┛'}} {
			c.Set(x-reach, y+dy, bracket[0], style)
			c.Set(x+reach, y+dy, bracket[1], style)
		}
		return
	case Drawn(c.Look) && s == &small:
		c.Pixels(x-1, 2*y+s.top, 3, draw.Cursor)
		c.Pixels(x-1, 2*y+s.top+len(s.shape)-1, 3, draw.Cursor)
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
