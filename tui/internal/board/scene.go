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

	Highlighted Stones // the tiles that a lesson names
	Threatened  Stones // own figures to warn about
	Planned     Step   // a move that was entered ahead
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
	var tall Stones
	for stone := range open.All() {
		at := l.at(c, s.Facing, stone)
		c.Clickable(draw.Rect{X: at.x - at.pitch/2, Y: at.y, W: at.pitch, H: at.rise}, draw.Target{Index: int(stone)})
		switch id := standing[stone]; {
		case s.Blast.Has(stone):
			blast(at)
		case id != engine.NoFigure:
			f := s.figure(id, &facts)
			if at.scale == &small && f.item != engine.NoItem && Drawn(c.Look) {
				at.scale, tall = &topless, tall.With(stone)
			}
			f.paint(at, s.Letters)
		case lost[stone] != engine.NoItem:
			s.beaten(at, loser, lost[stone])
		case s.homeOf(stone) != engine.NoSeat:
			home(at, s.homeOf(stone))
		default:
			s.empty(at, stone, &trails)
		}
		s.name(at, l, stone, open)
	}
	s.mark(c, l, tall)
}

// homeOf returns who is about to set up on a stone, or NoSeat.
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

func home(at spot, seat engine.Seat) {
	style, label := draw.Style{Fg: draw.SeatText(seat)}, []rune{brackets[seat][0], '·', brackets[seat][1]}
	if Drawn(at.c.Look) {
		style.Bg = draw.SeatFaint(seat)
		at.fill(style.Bg)
	}
	if shapely(at.c.Look) {
		label = signs[seat : seat+1]
	}
	at.write(label, style)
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

func (s *Scene) empty(at spot, stone engine.Stone, trails *[engine.MaxSeats]trail) {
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
	case Drawn(at.c.Look) && (at.scale != &tiny || sign == '•'):
		at.fill(style.Bg)
	case sign == ' ':
		sign, style = '·', draw.Quiet
	case sign == '•':
		sign, style = '*', draw.Heading
	default:
		style.Bg = draw.Default
	}
	at.c.Set(at.x, at.middle(), sign, style)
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
	if shapely(at.c.Look) {
		at.fill(draw.Flame)
	}
	if at.drawn() {
		at.paint(at.art.blast, draw.Flame, ' ')
		return
	}
	at.write([]rune{'*', '#', '*'}, draw.Style{Fg: draw.Ink, Bg: draw.Flame})
}
