package home

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// glyphs are the letters of the title, in half cells.
var glyphs = map[rune][8]string{
	'T': {"######", "######", "  ##  ", "  ##  ", "  ##  ", "  ##  ", "  ##  "},
	'S': {" #####", "##    ", "##    ", " #### ", "    ##", "    ##", "##### "},
	'U': {"##  ##", "##  ##", "##  ##", "##  ##", "##  ##", "##  ##", " #### "},
	'E': {"######", "##    ", "##    ", "##### ", "##    ", "##    ", "######"},
	'F': {"######", "##    ", "##    ", "##### ", "##    ", "##    ", "##    "},
	'A': {" #### ", "##  ##", "##  ##", "######", "##  ##", "##  ##", "##  ##"},
	'-': {"  ", "  ", "  ", "##", "  ", "  ", "  "},
	'Ц': {"##  ## ", "##  ## ", "##  ## ", "##  ## ", "##  ## ", "##  ## ", "#######", "     ##"},
	'У': {"##  ##", "##  ##", "##  ##", " #####", "    ##", "    ##", "##### "},
	'Е': {"######", "##    ", "##    ", "##### ", "##    ", "##    ", "######"},
	'Ф': {"   ##   ", " ###### ", "## ## ##", "## ## ##", "## ## ##", " ###### ", "   ##   "},
	'А': {" #### ", "##  ##", "##  ##", "######", "##  ##", "##  ##", "##  ##"},
}

// wordmark returns the width of a title in large letters, or 0 if one is missing.
func wordmark(title string, letters map[rune][8]string) (width int) {
	for _, letter := range title {
		glyph, ok := letters[letter]
		if !ok {
			return 0
		}
		width += len(glyph[0]) + 1
	}
	return width - 1
}

// banner draws the title as large as the area allows, each syllable in a seat's
// colour, between two figures that are about to clash.
func banner(c *draw.Canvas, r draw.Rect, title, motto string) {
	title = strings.ToUpper(title)
	width := wordmark(title, glyphs)
	if r.H < board.EmblemHeight || width == 0 || width > r.W || c.Look.ASCII {
		r = r.Centre(r.W, 2)
		c.Centred(r, spaced(title), draw.Heading)
		c.Centred(r.Below(1), motto, draw.Quiet)
		return
	}
	x := r.X + (r.W-width)/2
	if gap := board.EmblemWidth + 2; board.Drawn(c.Look) && r.W >= width+2*gap {
		board.Emblem{Seat: engine.Red, Item: engine.Captain}.Draw(c, x-gap, r.Y)
		board.Emblem{Seat: engine.Green, Item: engine.Scissors}.Draw(c, x+width+2, r.Y)
	}
	paintTitle(c, x, r.Y, title, glyphs)
	c.Centred(r.Below(board.EmblemHeight-1), motto, draw.Quiet)
}

// smallGlyphs are the letters of the title for a column.
var smallGlyphs = map[rune][8]string{
	'T': {"###", " # ", " # ", " # ", " # "},
	'S': {"###", "#  ", "###", "  #", "###"},
	'U': {"# #", "# #", "# #", "# #", "###"},
	'E': {"###", "#  ", "## ", "#  ", "###"},
	'F': {"###", "#  ", "## ", "#  ", "#  "},
	'A': {"###", "# #", "###", "# #", "# #"},
	'-': {" ", " ", "#", " ", " "},
	'Ц': {"# # ", "# # ", "# # ", "# # ", "####", "   #"},
	'У': {"# #", "# #", "###", "  #", "###"},
	'Е': {"###", "#  ", "## ", "#  ", "###"},
	'Ф': {"#####", "# # #", "#####", "  #  ", "  #  "},
	'А': {"###", "# #", "###", "# #", "# #"},
}

const smallTitleHeight = 3

// smallTitle is the banner for the top of a column.
func smallTitle(c *draw.Canvas, r draw.Rect, title string) {
	title = strings.ToUpper(title)
	if width := wordmark(title, smallGlyphs); width > 0 && width <= r.W && !c.Look.ASCII {
		paintTitle(c, r.X+(r.W-width)/2, r.Y, title, smallGlyphs)
	} else {
		c.Centred(r.Below(1), spaced(title), draw.Heading)
	}
}

func spaced(title string) string { return strings.Join(strings.Split(title, ""), " ") }

func paintTitle(c *draw.Canvas, x, y int, title string, letters map[rune][8]string) {
	seat := engine.Red
	for _, letter := range title {
		colour := draw.SeatText(seat)
		if letter == '-' {
			colour, seat = draw.Muted, seat+1
		}
		paintGlyph(c, x, y, letters[letter], colour)
		x += len(letters[letter][0]) + 1
	}
}

func paintGlyph(c *draw.Canvas, x, y int, glyph [8]string, colour draw.Colour) {
	for half, row := range glyph {
		for dx := range len(row) {
			if row[dx] == '#' {
				ink(c, x+dx, 2*y+half+1, colour)
			}
		}
	}
}

// ink is a pixel that needs no background where the screens paint none, and so
// also shows without colours. It expects a cell's upper half to come first.
func ink(c *draw.Canvas, x, half int, colour draw.Colour) {
	switch y, style := half/2, (draw.Style{Fg: colour}); {
	case c.Look.Painted():
		c.Pixel(x, half, colour)
	case half%2 == 0:
		c.Set(x, y, '▀', style)
	case c.At(x, y).Rune == '▀':
		c.Set(x, y, '█', style)
	default:
		c.Set(x, y, '▄', style)
	}
}
