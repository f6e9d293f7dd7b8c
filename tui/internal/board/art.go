package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// A sprite is rows of pixels: # is dark, o is bright, + is the seat's deep tone, = is grey,
// * is fire, ^ is a spark.
type sprite []string

// art is the figures at one size. A figure whose item is hidden wears a hood.
type art struct {
	items [engine.Captain + 1]sprite
	blast sprite
}

var bigArt = art{
	items: [...]sprite{
		engine.NoItem: {
			"  ###  ",
			" ##### ",
			"##o#o##",
			"#######",
			" ##### ",
		},
		engine.Rock: {
			"       ",
			"  ###  ",
			" #oo=# ",
			"#o====#",
			"#====##",
			" ##### ",
		},
		engine.Paper: {
			" oooo  ",
			" o++oo ",
			" ooooo ",
			" o+++o ",
			" ooooo ",
			" o+++o ",
			" ooooo ",
		},
		engine.Scissors: {
			" o   o ",
			" oo oo ",
			"  ooo  ",
			"   o   ",
			"### ###",
			"# # # #",
			"### ###",
		},
		engine.Dynamite: {
			"    ^o ",
			"   #   ",
			" #*#*# ",
			" #*#*# ",
			" ##### ",
			" #*#*# ",
			" #*#*# ",
		},
		engine.Captain: {
			" #ooo  ",
			" #ooooo",
			" #ooooo",
			" #  ooo",
			" #     ",
			" #     ",
			"###    ",
		},
	},
	blast: sprite{
		"o  o  o",
		" o ^ o ",
		"  ^o^  ",
		"o^ooo^o",
		"  ^o^  ",
		" o ^ o ",
		"o  o  o",
	},
}

var smallArt = art{
	items: [...]sprite{
		engine.NoItem:   {" ### ", "#####", "#o#o#", " ### "},
		engine.Rock:     {"     ", " ### ", "#o==#", "#==##", " ### "},
		engine.Paper:    {"oooo ", "o++oo", "ooooo", "o+++o", "ooooo"},
		engine.Scissors: {"o   o", " o o ", "  o  ", "## ##", "## ##"},
		engine.Dynamite: {"   o^", "  #  ", "#*#*#", "#####", "#*#*#"},
		engine.Captain:  {"#oooo", "#oooo", "#oooo", "#    ", "#    "},
	},
	blast: sprite{"o o o", " ^^^ ", "o^o^o", " ^^^ ", "o o o"},
}

// paint centres the sprite on column x, from half row y down.
func (s sprite) paint(c *draw.Canvas, x, y int, between draw.Colour) {
	for dy, row := range s {
		for dx := range len(row) {
			colour := draw.Ink
			switch row[dx] {
			case ' ':
				continue
			case 'o':
				colour = draw.Chalk
			case '+':
				colour = between
			case '=':
				colour = draw.Legal
			case '*':
				colour = draw.Flame
			case '^':
				colour = draw.Spark
			}
			c.Pixel(x-len(row)/2+dx, y+dy, colour)
		}
	}
}

// fill paints a stone whose middle column is x and whose top row is y.
func (s *scale) fill(c *draw.Canvas, x, y int, colour draw.Colour) {
	for i := 0; i < len(s.shape); i++ {
		half, reach := 2*y+s.top+i, s.shape[i]/2
		if half&1 == 0 && i+1 < len(s.shape) && s.shape[i+1] == s.shape[i] { // whole cells are quicker
			c.Fill(draw.Rect{X: x - reach, Y: half / 2, W: s.shape[i], H: 1}, ' ', draw.Style{Bg: colour})
			i++
			continue
		}
		c.Pixels(x-reach, half, s.shape[i], colour)
	}
}

// outline paints the gap all round a stone.
func (s *scale) outline(c *draw.Canvas, x, y int, colour draw.Colour) {
	reach := func(i int) int {
		if i < 0 || i >= len(s.shape) {
			return -1
		}
		return s.shape[i] / 2
	}
	for i := -1; i <= len(s.shape); i++ {
		outer := max(reach(i-1), reach(i+1))
		if reach(i) >= 0 {
			outer = max(outer, reach(i)+1)
		}
		c.Pixels(x-outer, 2*y+s.top+i, outer-reach(i), colour)
		c.Pixels(x+reach(i)+1, 2*y+s.top+i, outer-reach(i), colour)
	}
}
