package board

import (
	"unicode"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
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
		write(c, pen.X, pen.Y, text[:], f.style(c.Look))
	}
	return pen.Skip(3)
}

// Mark is Badge with no fill: the sign alone, or the two brackets.
func Mark(c *draw.Canvas, pen draw.Pen, seat engine.Seat) draw.Pen {
	text := brackets[seat][:]
	if shapely(c.Look) {
		text = signs[seat : seat+1]
	}
	if pen.W >= len(text) {
		write(c, pen.X, pen.Y, text, draw.Style{Fg: draw.SeatText(seat), Bg: c.At(pen.X, pen.Y).Style.Bg})
	}
	return pen.Skip(len(text))
}

// MarkText spells a Mark, for a sentence.
func MarkText(look draw.Look, seat engine.Seat) string {
	if shapely(look) {
		return string(signs[seat])
	}
	return Brackets(seat)
}

// MarkWidth returns the columns that Mark takes.
func MarkWidth(look draw.Look) int {
	if shapely(look) {
		return 1
	}
	return 2
}

// figure is what a viewer is shown of one figure.
type figure struct {
	seat   engine.Seat
	own    bool
	bright bool        // it is of the viewer's side
	item   engine.Item // only if that is certain
	tag    [2]rune     // "p?" for what it was last seen as, "~p" for a note, "!" on an own one that all know
}

func (s *Scene) figure(id engine.FigureID, facts *known.Facts) figure {
	v, seen := s.View, s.View.Figures[id].LastSeen
	f := figure{seat: id.Seat(), own: id.Seat() == v.You, item: facts.Item(v, id)}
	f.bright = v.You != engine.NoSeat && v.Mode.Side(v.You).Has(f.seat)
	switch {
	case f.item != engine.NoItem && (!f.own || v.Phase == engine.PhaseOver):
	case facts.Could[id].Only() != engine.NoItem:
		f.tag = [2]rune{'!'}
	case s.Notes[id] != engine.NoItem:
		f.tag = [2]rune{'~', unicode.ToLower(s.Letters[s.Notes[id]])}
	case seen != engine.NoItem:
		f.tag = [2]rune{unicode.ToLower(s.Letters[seen]), '?'}
	}
	return f
}

func (f *figure) tagText() []rune {
	switch {
	case f.tag[0] == 0:
		return nil
	case f.tag[1] == 0:
		return f.tag[:1]
	}
	return f.tag[:]
}

func (f *figure) style(look draw.Look) draw.Style {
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

// label spells the figure in up to five columns.
func (f *figure) label(look draw.Look, letters *Letters, text []rune) []rune {
	switch {
	case !shapely(look):
		text = append(text, brackets[f.seat][0])
	case !f.own && f.item != engine.NoItem:
		text = append(text, signs[f.seat], ' ')
	case !f.own:
		text = append(text, signs[f.seat])
	}
	switch {
	case f.item != engine.NoItem:
		text = append(text, letters[f.item])
	case f.tag[0] != 0 || shapely(look):
	case f.bright:
		text = append(text, '+')
	default:
		text = append(text, '?')
	}
	if text = append(text, f.tagText()...); !shapely(look) {
		text = append(text, brackets[f.seat][1])
	}
	return text
}

// tagStyle is for a tag that hangs under a drawn figure.
var tagStyle = draw.Style{Fg: draw.Ink, Bg: draw.Spark, Attr: draw.Bold}

func (f *figure) paint(at spot, letters *Letters) {
	look, tag := at.c.Look, f.tagText()
	style := f.style(look)
	if shapely(look) {
		at.fill(style.Bg)
	}
	switch {
	case at.drawn() && f.item == engine.NoItem:
		at.paint(at.picture(f.item), style.Bg, signs[f.seat])
		hang(at, tag)
	case at.drawn() || at.scale == &topless:
		at.paint(at.picture(f.item), style.Bg, letters[f.item])
		if hang(at, tag); !f.own {
			at.c.Set(at.x-at.reach(), at.middle(), signs[f.seat], style)
		}
	case Drawn(look) && f.own && len(tag) == 0:
		at.paint(at.picture(f.item), style.Bg, letters[f.item])
	default:
		var room [5]rune
		label := f.label(look, letters, room[:0])
		at.write(label[:min(len(label), at.pitch)], style)
	}
}

// hang puts a tag in place of a stone's lower tip.
func hang(at spot, tag []rune) {
	if len(tag) > 0 {
		y := at.y + at.body()
		at.c.Set(at.x-1, y, ' ', tagStyle)
		at.c.Set(at.x+1, y, ' ', tagStyle)
		write(at.c, at.x-len(tag)/2, y, tag, tagStyle)
	}
}
