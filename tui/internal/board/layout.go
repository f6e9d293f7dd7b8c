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

// scale is one size of stone.
type scale struct {
	pitch, rise int   // columns and rows from one stone to the next
	top         int   // the half row at which the shape starts
	shape       []int // the width of each half row
	label       int   // the row of the text
	art         *art  // drawn figures, where there is room for them
}

var (
	huge   = scale{pitch: 12, rise: 5, shape: []int{3, 7, 11, 11, 11, 11, 11, 11, 11, 7, 3}, label: 4, art: &bigArt}
	large  = scale{pitch: 10, rise: 4, shape: []int{3, 7, 9, 9, 9, 9, 9, 7, 3}, label: 3, art: &smallArt}
	medium = scale{pitch: 8, rise: 3, shape: []int{3, 7, 7, 7, 7, 3}, label: 1}
	small  = scale{pitch: 6, rise: 2, top: 1, shape: []int{3, 5, 5, 3}, label: 1}
	tiny   = scale{pitch: 4, rise: 1, shape: []int{3, 3}}
)

func (s *scale) height() int { return (s.top + len(s.shape) + 1) / 2 }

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
	scales := []*scale{&huge, &large, &medium, &small, &tiny}
	if !Drawn(look) {
		scales = scales[2:]
	}
	for _, l.scale = range scales {
		l.W = (2*l.radius+1)*l.scale.pitch - 1 + 2*margin
		l.H = 2*l.radius*l.scale.rise + l.scale.height()
		if l.W <= room.W && l.H <= room.H {
			break
		}
	}
	l.X, l.Y = room.X+(room.W-l.W)/2, room.Y+(room.H-l.H)/2
	return l
}

// Drawn reports whether the terminal can show drawn figures.
func Drawn(look draw.Look) bool { return look.Painted() && !look.ASCII }

// at returns a stone's middle column and top row.
func (l Layout) at(f Facing, s engine.Stone) (x, y int) {
	x, y = f.place(s)
	return l.X + l.W/2 + x*l.scale.pitch/2, l.Y + (y+l.radius)*l.scale.rise
}
