package board

import (
	"unicode"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// Letters holds the letter of each item in the viewer's language.
type Letters [engine.Captain + 1]rune

// Each seat has a sign and a pair of brackets, so that colour is never all that
// tells it from the others.
var (
	signs    = [engine.MaxSeats]rune{'●', '■', '▲', '◆'}
	brackets = [engine.MaxSeats][2]rune{{'(', ')'}, {'[', ']'}, {'<', '>'}, {'{', '}'}}
)

// shapely reports whether stones are shapes in colour, and not just brackets.
func shapely(look draw.Look) bool { return look.Depth > draw.NoColour && !look.ASCII }

// Sign returns the seat's sign.
func Sign(seat engine.Seat) rune { return signs[seat] }

// Brackets returns the seat's brackets, which stand in for its colour.
func Brackets(seat engine.Seat) string { return string(brackets[seat][:]) }

// Badge writes the seat's sign as its figures wear it, three columns wide.
func Badge(c *draw.Canvas, pen draw.Pen, seat engine.Seat) draw.Pen {
	if pen.W >= 3 {
		f := figure{seat: seat, bright: true}
		text := [3]rune{brackets[seat][0], ' ', brackets[seat][1]}
		if shapely(c.Look) {
			text = [3]rune{' ', signs[seat], ' '}
		}
		write(c, pen.X+1, pen.Y, text[:], f.style(c.Look))
	}
	return pen.Skip(3)
}

// figure is what a viewer is shown of one figure.
type figure struct {
	seat   engine.Seat
	own    bool
	bright bool        // it is of the viewer's side
	item   engine.Item // only if that is certain
	guess  [2]rune     // else "p?" for what it was last seen as, or "~p" for a note
}

// Certain returns a figure's item if the viewer can be sure of it, and else NoItem.
func Certain(f engine.Figure) engine.Item {
	if f.Item == engine.NoItem && !f.MaybeSwapped {
		return f.LastSeen
	}
	return f.Item
}

func (s *Scene) figure(id engine.FigureID) figure {
	v, known := s.View, s.View.Figures[id]
	f := figure{seat: id.Seat(), own: id.Seat() == v.You, item: Certain(known)}
	f.bright = v.You != engine.NoSeat && v.Mode.Side(v.You).Has(f.seat)
	switch {
	case f.item != engine.NoItem:
	case s.Notes[id] != engine.NoItem:
		f.guess = [2]rune{'~', unicode.ToLower(s.Letters[s.Notes[id]])}
	case known.LastSeen != engine.NoItem:
		f.guess = [2]rune{unicode.ToLower(s.Letters[known.LastSeen]), '?'}
	}
	return f
}

func (f figure) style(look draw.Look) draw.Style {
	bright := f.bright
	if !look.Painted() { // there is one red and one yellow, and each needs its own ink
		bright = f.seat == engine.Yellow || f.seat == engine.Green
	}
	style := draw.Style{Fg: draw.Chalk, Bg: draw.SeatDeep(f.seat), Attr: draw.Bold}
	if bright {
		style = draw.Style{Fg: draw.Ink, Bg: draw.Seat(f.seat), Attr: draw.Bold}
	}
	if bright && !look.Painted() || look.Depth == draw.NoColour && !f.own {
		style.Attr = 0 // bold black is grey on some terminals
	}
	return style
}

// label spells the figure in up to four columns.
func (f figure) label(look draw.Look, letters *Letters, text []rune) []rune {
	switch {
	case !shapely(look):
		text = append(text, brackets[f.seat][0])
	case !f.own:
		text = append(text, signs[f.seat])
	}
	switch {
	case f.item != engine.NoItem:
		if shapely(look) && !f.own {
			text = append(text, ' ')
		}
		text = append(text, letters[f.item])
	case f.guess[0] != 0:
		text = append(text, f.guess[:]...)
	case shapely(look):
	case f.bright:
		text = append(text, '+')
	default:
		text = append(text, '?')
	}
	if !shapely(look) {
		text = append(text, brackets[f.seat][1])
	}
	return text
}

// paint draws the figure on a stone whose middle column is x and top row is y.
func (f figure) paint(c *draw.Canvas, s *scale, x, y int, letters *Letters) {
	style := f.style(c.Look)
	if shapely(c.Look) {
		s.fill(c, x, y, style.Bg)
	}
	var room [4]rune
	label := f.label(c.Look, letters, room[:0])
	switch {
	case s.art == nil:
		write(c, x, y+s.label, label, style)
	case f.item == engine.NoItem:
		s.art.items[engine.NoItem].paint(c, x, 2*y+2, style.Bg)
		write(c, x, y+s.label, label, style)
	default:
		s.art.items[f.item].paint(c, x, 2*y+2, draw.SeatDeep(f.seat))
		if !f.own {
			c.Set(x-s.pitch/2+1, y+2, signs[f.seat], style)
		}
	}
}

// write centres text on column x.
func write(c *draw.Canvas, x, y int, text []rune, style draw.Style) {
	for i, r := range text {
		c.Set(x-(len(text)-1)/2+i, y, r, style)
	}
}

// An Emblem is one stone on its own, for a clash, a throw or a title.
type Emblem struct {
	Seat    engine.Seat // NoSeat for a bare stone
	Item    engine.Item // NoItem for a hooded figure
	Beaten  bool
	Blasted bool
}

// The size of an Emblem.
const (
	EmblemWidth  = 11
	EmblemHeight = 6
)

// Draw paints the emblem with its top left corner at x, y. It needs a Drawn look.
func (e Emblem) Draw(c *draw.Canvas, x, y int) {
	x += EmblemWidth / 2
	fill, between, picture := draw.Seat(e.Seat), draw.SeatDeep(e.Seat), bigArt.items[e.Item]
	switch {
	case e.Blasted:
		fill, picture = draw.Flame, bigArt.blast
	case e.Beaten || e.Seat == engine.NoSeat:
		fill, between = draw.Legal, draw.Legal
	}
	huge.fill(c, x, y, fill)
	picture.paint(c, x, 2*y+(len(huge.shape)-len(picture))/2, between)
}
