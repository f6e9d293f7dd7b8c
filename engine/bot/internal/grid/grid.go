// Package grid is the board's geometry as tables and bit sets, for code that
// asks about it millions of times a second.
package grid

import (
	"iter"
	"math/bits"

	"tsuefa/engine"
)

// Far is more than any distance on the board.
const Far = 9

// Centre is the stone in the middle of the board.
var Centre = engine.StoneAt(4, 4)

// Stones is a set of stones.
type Stones uint64

// Tables have a power of two as their size, so that a mask stands in for a bounds check.
const size, mask = 64, size - 1

var (
	distances [size][size]uint8
	rings     [size][Far]Stones
	open      [engine.Pairs + 1]Stones
)

func init() {
	for from := range engine.NoStone {
		for to := range engine.NoStone {
			distances[from][to] = uint8(from.Distance(to))
			rings[from][from.Distance(to)] |= Of(to)
		}
		distances[from][engine.NoStone], distances[engine.NoStone][from] = Far, Far
		for _, mode := range engine.Modes() {
			if mode.Open(from) {
				open[mode] |= Of(from)
			}
		}
	}
}

// Distance counts the steps between two stones. NoStone is Far from them all.
func Distance(a, b engine.Stone) int { return int(distances[a&mask][b&mask]) }

// Of returns the set of one stone.
func Of(stone engine.Stone) Stones { return 1 << (stone & mask) }

// Around returns a stone's neighbours.
func Around(stone engine.Stone) Stones { return rings[stone&mask][1] }

// Ring returns the stones at a distance, less than Far, from a stone.
func Ring(stone engine.Stone, distance int) Stones { return rings[stone&mask][distance] }

// Open returns the stones that figures may stand on.
func Open(mode engine.Mode) Stones { return open[mode] }

// Has reports whether the stone is in the set.
func (s Stones) Has(stone engine.Stone) bool { return s&Of(stone) != 0 }

// Len counts the stones.
func (s Stones) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest stone of a set that is not empty.
func (s Stones) First() engine.Stone { return engine.Stone(bits.TrailingZeros64(uint64(s))) }

// All yields the stones from the lowest.
func (s Stones) All() iter.Seq[engine.Stone] {
	return func(yield func(engine.Stone) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// DistanceTo returns the distance from a stone to the nearest of the set, or Far.
func (s Stones) DistanceTo(from engine.Stone) int {
	for distance, ring := range &rings[from&mask] {
		if s&ring != 0 {
			return distance
		}
	}
	return Far
}

// Most returns the stone with the highest score above zero, or NoStone.
func (s Stones) Most(score func(engine.Stone) float64) (best engine.Stone, top float64) {
	best = engine.NoStone
	for stone := range s.All() {
		if x := score(stone); x > top {
			best, top = stone, x
		}
	}
	return best, top
}

// Neighbours returns the stones next to any of the set.
func (s Stones) Neighbours() (neighbours Stones) {
	for stone := range s.All() {
		neighbours |= Around(stone)
	}
	return neighbours
}

// Camps holds the stones that each seat's figures stand on.
type Camps [engine.MaxSeats]Stones

// CampsOf reads the camps off a view.
func CampsOf(v *engine.View) (camps Camps) {
	for f, figure := range &v.Figures {
		if figure.Stone != engine.NoStone {
			camps[engine.FigureID(f).Seat()] |= Of(figure.Stone)
		}
	}
	return camps
}

// Taken returns the stones that anybody stands on.
func (c *Camps) Taken() Stones { return c[0] | c[1] | c[2] | c[3] }

// Foes returns the stones of the seat's opponents.
func (c *Camps) Foes(mode engine.Mode, seat engine.Seat) Stones {
	if mode == engine.Pairs {
		return c[(seat+1)%engine.MaxSeats] | c[(seat+3)%engine.MaxSeats]
	}
	return c.Taken() &^ c[seat]
}
