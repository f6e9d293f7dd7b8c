package board

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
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

	Favoured    engine.Seat // whose team is bright in a view that has no seat
	Highlighted Stones      // the tiles that a lesson names
	Threatened  Stones      // own figures to warn about
	Planned     Step        // a move that was entered ahead
	TagOwn      bool        // the viewer's figures also show what the others know of them
}

// A Step leads from a stone to a neighbour. One that stays where it is, such as the zero Step, is none.
type Step struct{ From, To engine.Stone }

// Draw paints the board. A click on a stone has that stone as its index.
func (s *Scene) Draw(c *draw.Canvas, l Layout) {
	var standing [engine.StoneCount + 1]engine.FigureID
	for i := range standing {
		standing[i] = engine.NoFigure
	}
	for id, f := range s.View.Figures {
		standing[f.Stone] = engine.FigureID(id)
	}
	open, trails, facts := Open(s.View.Mode), s.trails(), known.From(s.View)
	lost, loser := lastStand(s.View)
	for stone := range open.All() {
		at := l.at(c, s.Facing, stone)
		c.Clickable(draw.Rect{X: at.x - at.pitch/2, Y: at.y, W: at.pitch, H: at.rise}, draw.Target{Index: int(stone)})
		id := standing[stone]
		marker := s.marker(c.Look, stone, id != engine.NoFigure)
		switch {
		case s.Blast.Has(stone):
			blast(at)
		case id != engine.NoFigure:
			f := s.figure(id, &facts)
			f.paint(at, s.Letters, marker)
		case lost[stone] != engine.NoItem:
			s.beaten(at, loser, lost[stone])
		case s.homeOf(stone) != engine.NoSeat:
			f := s.hidden(s.homeOf(stone))
			f.paint(at, s.Letters, marker)
		default:
			s.empty(at, stone, &trails, at.room(marker))
			marker.paint(at)
		}
		s.name(at, l, stone, open)
	}
	if s.Cursor != engine.NoStone {
		cursor(l.at(c, s.Facing, s.Cursor))
	}
}

// homeOf returns who is about to set up on a stone, or NoSeat. Their figures are
// drawn ahead, so that the teams can be seen from the start.
func (s *Scene) homeOf(stone engine.Stone) engine.Seat {
	if s.View.Phase == engine.PhaseSetup {
		for seat := range s.View.Mode.Seats().All() {
			if home := s.View.Mode.Home(seat); slices.Contains(home[:], stone) {
				return seat
			}
		}
	}
	return engine.NoSeat
}

// trailDepth bounds the events searched for each seat's last step.
const trailDepth = 16

// trails are each seat's last step, and the newest of them.
type trails struct {
	last   [engine.MaxSeats]Step
	newest Step
}

func (s *Scene) trails() (t trails) {
	events := s.View.Events
	for _, e := range events[max(len(events)-trailDepth, 0):] {
		switch e.Kind {
		case engine.EventMove, engine.EventSettle:
			t.last[e.Seat], t.newest = Step{e.From, e.To}, Step{e.From, e.To}
		case engine.EventClash, engine.EventOut:
			t.last[e.Seat], t.newest = Step{}, Step{}
		}
	}
	return t
}

// arrow returns the way of a step as it is seen, or a space if it is none.
func (s *Scene) arrow(step Step) rune {
	for d, arrow := range [...]rune{'→', '↗', '↖', '←', '↙', '↘'} {
		if s.Facing.Next(step.From, engine.Direction(d)) == step.To {
			return arrow
		}
	}
	return ' '
}

func (s *Scene) empty(at spot, stone engine.Stone, trails *trails, room int) {
	look, sign := at.c.Look, ' '
	style := draw.Style{Fg: draw.Muted, Bg: draw.StoneShade(stone.Row() + stone.Diagonal()), Attr: draw.Bold}
	lit := true
	switch left := slices.IndexFunc(trails.last[:], func(t Step) bool { return t.From == stone && t.To != stone }); {
	case s.Marked.Has(stone):
		sign, style = 'o', bold(look, inReach)
		if shapely(look) {
			sign = '•'
		}
	case s.Planned.To == stone && s.Planned.From != stone:
		sign, style = s.arrow(s.Planned), bold(look, inReach)
	case s.Highlighted.Has(stone):
		sign, style = '·', bold(look, chosen)
	case left >= 0 && trails.last[left] == trails.newest:
		sign, style.Fg, style.Bg, lit = s.arrow(trails.newest), draw.Default, draw.Trail, false
	case left >= 0:
		sign, lit = s.arrow(trails.last[left]), false
	default:
		lit = false
	}
	switch {
	case lit && shapely(look) || Drawn(look) && at.scale != &tiny:
		at.fill(style.Bg)
	case lit:
		at.c.Fill(draw.Rect{X: at.x - 1, Y: at.middle(), W: 3, H: 1}, ' ', style)
	case sign == ' ':
		sign, style = '·', draw.Quiet
	default:
		style.Bg = draw.Default
	}
	at.c.Set(at.x, at.middle(), sign, style)
	if s.Highlighted.Has(stone) && !s.Marked.Has(stone) && room > 1 {
		at.write([]rune(stone.String()), style)
	}
}

// name writes a row's letter before its first stone, and a diagonal's number after its last.
func (s *Scene) name(at spot, l Layout, stone engine.Stone, open Stones) {
	if !open.Has(s.Facing.Next(stone, engine.West)) {
		at.c.Set(max(at.x-at.pitch/2-1, l.X-1, 0), at.middle(), 'a'+rune(stone.Row()), draw.Quiet)
	}
	if !open.Has(s.Facing.Next(stone, engine.SouthEast)) {
		at.c.Set(at.x+max(at.pitch/2-1, 2), at.y+at.body(), '1'+rune(stone.Diagonal()), draw.Quiet)
	}
}

func blast(at spot) {
	if at.drawn() {
		at.fill(draw.Flame)
		at.paint(at.art.blast, draw.Flame, ' ')
		return
	}
	if shapely(at.c.Look) {
		at.fill(draw.Alarm)
	}
	at.write([]rune{'#', '#', '#'}, alarming)
}
