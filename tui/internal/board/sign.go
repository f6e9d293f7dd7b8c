package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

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

// Badge writes the seat's sign on its colour, three columns wide. As on the board, an opponent's is dark.
func Badge(c *draw.Canvas, pen draw.Pen, seat engine.Seat, mode engine.Mode, viewer engine.Seat) draw.Pen {
	if pen.W >= 3 {
		f := figure{seat: seat, friend: viewer == engine.NoSeat || mode.Side(viewer).Has(seat)}
		style, _ := f.textStyles(c.Look, true)
		text := [3]rune{brackets[seat][0], ' ', brackets[seat][1]}
		if shapely(c.Look) {
			text = [3]rune{' ', signs[seat], ' '}
		}
		write(c, pen.X, pen.Y, text[:], style)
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

// PartnerText spells a hidden figure of the viewer's partner, for a sentence.
func PartnerText(look draw.Look, partner engine.Seat) string {
	f := figure{seat: partner, friend: true, partner: true}
	if shapely(look) {
		return string(f.shapeLabel(nil, 0, 3, false))
	}
	return string(f.bracketLabel(nil, 0, 3))
}

// MarkWidth returns the columns that Mark takes.
func MarkWidth(look draw.Look) int {
	if shapely(look) {
		return 1
	}
	return 2
}
