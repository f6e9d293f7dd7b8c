package board

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// A picture is rows of cells, to lie on a stone's body. Where a colour is
// Default, the stone shows.
type picture [][]draw.Cell

// letter stands for an item's letter, and on a hood for the seat's sign.
const letter = '@'

// tones names the colours of pictures. A small letter is a character on the stone
// or a pixel, and a capital is a character on that colour.
var tones = map[rune]draw.Style{
	'k': {Fg: draw.Ink}, 'K': {Fg: draw.Chalk, Bg: draw.Ink},
	'w': {Fg: draw.Chalk}, 'W': {Fg: draw.Ink, Bg: draw.Chalk},
	'r': {Fg: draw.Slate}, 'R': {Fg: draw.Chalk, Bg: draw.Slate},
	'd': {Fg: draw.Powder}, 'D': {Fg: draw.Chalk, Bg: draw.Powder},
	'f': {Fg: draw.Flag}, 'F': {Fg: draw.Chalk, Bg: draw.Flag},
	's': {Fg: draw.Spark},
	'L': {Fg: draw.Grey, Bg: draw.Chalk}, // a line on paper
	'H': {Fg: draw.Grey, Bg: draw.Slate}, // light on a rock
	'O': {Bg: draw.Ink},                  // a hole
	'B': {Fg: draw.Ink, Bg: draw.Powder}, // between two sticks
}

// cells makes a picture of pairs: a row's characters, and their tones.
func cells(rows ...string) (p picture) {
	for i := 0; i < len(rows); i += 2 {
		var row []draw.Cell
		for x, char := range []rune(rows[i]) {
			row = append(row, draw.Cell{Rune: char, Style: tones[rune(rows[i+1][x])]})
		}
		p = append(p, row)
	}
	return p
}

// sextants makes a picture of pixels, two by three to a cell. A cell has at most
// two tones, or else the letter and its tone.
func sextants(rows ...string) (p picture) {
	for y := 0; y < len(rows); y += 3 {
		var row []draw.Cell
		for x := 0; x < len(rows[y]); x += 2 {
			row = append(row, sextant(rows[y][x:x+2]+rows[y+1][x:x+2]+rows[y+2][x:x+2]))
		}
		p = append(p, row)
	}
	return p
}

func sextant(pixels string) draw.Cell {
	if strings.ContainsRune(pixels, letter) {
		return draw.Cell{Rune: letter, Style: tones[rune(strings.Trim(pixels, string(letter))[0])]}
	}
	var style draw.Style
	var bits uint8
	for i, pixel := range pixels {
		if colour := tones[pixel].Fg; pixel != ' ' && (bits == 0 || colour == style.Fg) {
			style.Fg, bits = colour, bits|1<<i
		} else {
			style.Bg = colour
		}
	}
	return draw.Cell{Rune: draw.Sextant(bits), Style: style}
}

// paint centres a picture on the body of a stone of that colour.
func (s spot) paint(p picture, stone draw.Colour, sign rune) {
	for y, row := range p {
		for x, cell := range row {
			style := cell.Style
			if style == (draw.Style{}) {
				continue
			}
			if style.Bg == draw.Default {
				style.Bg = stone
			}
			if style.Fg == draw.Default {
				style.Fg = stone
			}
			switch cell.Rune {
			case letter:
				cell.Rune, style.Attr = sign, draw.Bold
			case '*', '○', '\\', '/':
				if style.Attr = draw.Bold; deep(stone) {
					style.Fg = draw.Chalk
				}
			case '█': // in many fonts these two leave a seam
				cell.Rune, style.Bg = ' ', style.Fg
			case '▀':
				cell.Rune, style.Fg, style.Bg = '▄', style.Bg, style.Fg
			}
			s.c.Set(s.x-len(row)/2+x, s.y+y, cell.Rune, style)
		}
	}
}

// deep reports whether a stone is too dark for thin lines of ink.
func deep(stone draw.Colour) bool {
	return stone >= draw.SeatDeep(engine.Red) && stone <= draw.SeatDeep(engine.Green)
}
