package board

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// spell draws the figure as text of at most that many columns, where a picture would not be legible.
func (f *figure) spell(at spot, letters *Letters, room int) {
	look, letter, crowded := at.c.Look, letters[f.item], at.scale == &tiny
	stone, face := f.textStyles(look, crowded)
	text := make([]rune, 0, 5)
	if shapely(look) {
		text = f.shapeLabel(text, letter, room, crowded)
		at.fill(stone.Bg)
	} else if text = f.bracketLabel(text, letter, room); f.own {
		at.c.Fill(draw.Rect{X: at.x - room/2, Y: at.middle(), W: room, H: 1}, ' ', stone)
	}
	for i, r := range text {
		style := face
		if f.own && look.Painted() && !crowded && slices.Contains(f.tag[:], r) {
			style.Fg = draw.Slate // so that the letter is read first
		}
		if r == letter || f.partner && !f.tagged() {
			style = bold(look, style)
		}
		at.c.Set(at.x-(len(text)-1)/2+i, at.middle(), r, style)
	}
}

// textStyles returns the style of a spelt figure's stone, and of its text. The viewer's own letters
// lie on a pale plate, unless that would hide the stone. An opponent's signs glow in a dark hood.
func (f *figure) textStyles(look draw.Look, crowded bool) (stone, face draw.Style) {
	stone = f.style(look)
	switch {
	case look.Depth == draw.NoColour:
	case !f.friend && look.Painted():
		stone = draw.Style{Fg: draw.SeatPale(f.seat), Bg: draw.SeatDark(f.seat)}
	case !f.friend && shapely(look) && !crowded: // among 16 colours the hood is black, and its rim has the colour
		return stone, draw.Style{Fg: draw.Chalk, Bg: draw.Ink}
	case !f.friend:
		stone = draw.Style{Fg: draw.Seat(f.seat), Bg: draw.Ink, Attr: draw.Bold}
	case f.own && !crowded:
		return stone, draw.Style{Fg: draw.Ink, Bg: draw.SeatPale(f.seat)}
	}
	return stone, stone
}

// shapeLabel appends three characters to the text, or one if there is no more room.
func (f *figure) shapeLabel(text []rune, letter rune, room int, crowded bool) []rune {
	sign := signs[f.seat]
	if f.own {
		sign = letter
	}
	switch {
	case room < 3 && f.item != engine.NoItem: // the colour still says whose it is
		return append(text, letter)
	case room < 3:
		return append(text, sign)
	case f.tagged():
		return append(text, sign, f.tag[0], f.tag[1])
	case !f.own && f.item != engine.NoItem:
		return append(text, sign, ' ', letter)
	case f.partner:
		return append(text, '^', '_', '^')
	case f.friend || crowded:
		return append(text, ' ', sign, ' ')
	}
	return append(text, sign, ' ', sign)
}

// bracketLabel appends the figure in its seat's brackets. They give way where the room is short.
func (f *figure) bracketLabel(text []rune, letter rune, room int) []rune {
	switch {
	case f.item != engine.NoItem:
		text = append(text, letter)
	case f.tagged() && room > 1:
	case f.partner:
		text = append(text, '+')
	default:
		text = append(text, '?')
	}
	if f.tagged() && room > 1 {
		text = append(text, f.tag[:]...)
	}
	if len(text) < room {
		text = slices.Insert(text, 0, brackets[f.seat][0])
	}
	if len(text) < room {
		text = append(text, brackets[f.seat][1])
	}
	return text
}
