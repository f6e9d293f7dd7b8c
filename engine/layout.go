package engine

import "strings"

// Layout numbers the board's outline and home stones. A layout never changes:
// a correction gets the next number, and every stored match names its own.
const Layout = 1

// modeLayout is the part of the board that a mode uses, and its homes.
type modeLayout struct {
	open  [StoneCount + 1]bool // NoStone has an entry, so that the edge needs no check of its own
	homes [MaxSeats][FiguresPerSeat]Stone
}

var fourHomes = []string{
	"d2 c2 b2 a2  d1 c1 b1 a1",
	"i6 h5 g4 f3  i5 h4 g3 f2",
	"f8 g8 h8 i8  f9 g9 h9 i9",
	"a4 b5 c6 d7  a5 b6 c7 d8",
}

var modeLayouts = [...]modeLayout{
	Duel: newModeLayout(radius-1,
		"c3 c4 c5 c6  b2 b3 b4 b5",
		"g7 g6 g5 g4  h8 h7 h6 h5"),
	FFA3: newModeLayout(radius,
		"b2 b3 b4 b5  a1 a2 a3 a4",
		"h5 g4 f3 e2  i5 h4 g3 f2",
		"e8 f8 g8 h8  e9 f9 g9 h9"),
	FFA4:  newModeLayout(radius, fourHomes...),
	Pairs: newModeLayout(radius, fourHomes...),
}

// newModeLayout opens the stones within reach of the centre.
func newModeLayout(reach int, homes ...string) (g modeLayout) {
	for stone := range NoStone {
		g.open[stone] = stone.Distance(StoneAt(radius, radius)) <= reach
	}
	for seat, home := range homes {
		for place, name := range strings.Fields(home) {
			stone, err := ParseStone(name)
			if err != nil {
				panic(err)
			}
			g.homes[seat][place] = stone
		}
	}
	return g
}

// Open reports whether a figure may stand on the stone in this mode.
func (m Mode) Open(stone Stone) bool { return stone < NoStone && modeLayouts[m].open[stone] }

// Home returns the seat's home stones, in the order of a Formation.
func (m Mode) Home(seat Seat) [FiguresPerSeat]Stone { return modeLayouts[m].homes[seat] }
