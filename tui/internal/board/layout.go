// Package board draws the stones and what stands on them, at the largest scale
// that fits, from nothing but one viewer's view.
package board

import (
	"iter"
	"math/bits"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// Stones is a set of stones.
type Stones uint64

// With returns the set with the stone in it.
func (s Stones) With(stone engine.Stone) Stones { return s | 1<<stone&^(1<<engine.NoStone) }

// Has reports whether the stone is in the set.
func (s Stones) Has(stone engine.Stone) bool { return s>>stone&1 != 0 }

// All yields the stones from a1 on.
func (s Stones) All() iter.Seq[engine.Stone] {
	return func(yield func(engine.Stone) bool) {
		for rest := s; rest != 0 && yield(engine.Stone(bits.TrailingZeros64(uint64(rest)))); {
			rest &= rest - 1
		}
	}
}

// Open returns the stones that a mode is played on.
func Open(mode engine.Mode) (open Stones) {
	for stone := range engine.NoStone {
		if mode.Open(stone) {
			open = open.With(stone)
		}
	}
	return open
}

// Facing is the way that a viewer looks at the board.
type Facing int

// Face turns the board so that the seat's home is in the lower half.
func Face(mode engine.Mode, seat engine.Seat) Facing {
	if seat != engine.NoSeat && mode.Home(seat)[1].Row() > 4 {
		return -1
	}
	return 1
}

// place returns where a stone is seen from the centre: x in half stones to the
// right, y in rows down.
func (f Facing) place(s engine.Stone) (x, y int) {
	row, diagonal := s.Row()-4, s.Diagonal()-4
	return int(f) * (2*diagonal - row), int(f) * -row
}

// Next returns the neighbour in a direction as it is seen, or NoStone.
func (f Facing) Next(s engine.Stone, d engine.Direction) engine.Stone {
	if f < 0 {
		d = (d + 3) % 6
	}
	return s.Neighbours()[d]
}

// Toward returns the stone of a set that an arrow key leads to, or from itself.
// The arrow is dx, dy. Up and down zigzag, so that they keep to a column.
func (f Facing) Toward(from engine.Stone, among Stones, dx, dy int) engine.Stone {
	fromX, fromY := f.place(from)
	best, least := from, 1<<30
	for s := range among.All() {
		x, y := f.place(s)
		along, across := (x-fromX)*dx, 3*abs(y-fromY)
		if dy != 0 {
			along, across = 3*(y-fromY)*dy, abs(x-fromX)
		}
		cost := 2 * (along + across)
		if x>>1 != fromX>>1 {
			cost++
		}
		if along > 0 && cost < least {
			best, least = s, cost
		}
	}
	return best
}

func abs(n int) int { return max(n, -n) }

// margin is the room at each side for the cursor.
const margin = 1

// Layout is a board's place on the screen.
type Layout struct {
	draw.Rect
	scale  *scale
	radius int
}

// Fit centres in the room the largest board that it holds, or else the smallest.
func Fit(room draw.Rect, mode engine.Mode, look draw.Look) Layout {
	l := Layout{radius: 4}
	if !mode.Open(0) {
		l.radius = 3
	}
	for _, l.scale = range scales(look) {
		l.W = (2*l.radius+1)*l.scale.pitch - 1 + 2*margin
		l.H = (2*l.radius+1)*l.scale.rise + 1
		if l.W <= room.W && l.H <= room.H {
			break
		}
	}
	l.X, l.Y = room.X+(room.W-l.W)/2, room.Y+(room.H-l.H)/2
	return l
}

// scales returns the sizes of stone that a look has, the largest first. Text needs none beyond medium.
func scales(look draw.Look) []*scale {
	all := []*scale{&huge, &large, &medium, &small, &tiny}
	if !Drawn(look) {
		return all[2:]
	}
	return all
}

// Drawn reports whether the terminal can show drawn figures.
func Drawn(look draw.Look) bool { return look.Painted() && !look.ASCII }

// Top returns what the stones take of the layout's first row.
func (l Layout) Top() draw.Rect { return l.Row(0).Inset(l.radius*l.scale.pitch/2+margin, 0) }

// at returns where a stone is drawn.
func (l Layout) at(c *draw.Canvas, f Facing, s engine.Stone) spot {
	x, y := f.place(s)
	return spot{c, l.scale, l.X + l.W/2 + x*l.scale.pitch/2, l.Y + (y+l.radius+1)*l.scale.rise - l.scale.body()}
}
