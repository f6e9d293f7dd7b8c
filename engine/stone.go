package engine

import "strings"

// Stone is a cell of the board, counted from a1 along each row.
type Stone uint8

// StoneCount is the number of stones, the rim included.
const StoneCount = 61

// NoStone is off the board: beyond its edge, or among the fallen.
const NoStone Stone = StoneCount

// Direction is one of the six ways to step, with row a at the bottom.
type Direction uint8

// The directions, anticlockwise, so that opposite ones are three apart.
const (
	East Direction = iota
	NorthEast
	NorthWest
	West
	SouthWest
	SouthEast
)

const (
	radius   = 4
	rowCount = 2*radius + 1
)

type point struct{ row, diagonal int }

var steps = [...]point{{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}}

var points, stonesByPoint = layStones()

var neighbours = func() (all [StoneCount][len(steps)]Stone) {
	for stone, p := range points {
		for d, step := range steps {
			all[stone][d] = StoneAt(p.row+step.row, p.diagonal+step.diagonal)
		}
	}
	return all
}()

func layStones() (points [StoneCount]point, stones [rowCount][rowCount]Stone) {
	var next Stone
	for row := range rowCount {
		for diagonal := range rowCount {
			stones[row][diagonal] = NoStone
			if abs(row-diagonal) <= radius {
				points[next], stones[row][diagonal] = point{row, diagonal}, next
				next++
			}
		}
	}
	return points, stones
}

// StoneAt returns the stone in a row and diagonal, both from 0, or NoStone.
func StoneAt(row, diagonal int) Stone {
	if row < 0 || row >= rowCount || diagonal < 0 || diagonal >= rowCount {
		return NoStone
	}
	return stonesByPoint[row][diagonal]
}

// ParseStone reads a name such as e5, in any letter case.
func ParseStone(word string) (Stone, error) {
	if name := strings.ToLower(word); len(name) == 2 {
		if stone := StoneAt(int(name[0])-'a', int(name[1])-'1'); stone != NoStone {
			return stone, nil
		}
	}
	return NoStone, errBadStone.About(word)
}

func (s Stone) String() string {
	if s >= NoStone {
		return ""
	}
	return string([]byte{'a' + byte(s.Row()), '1' + byte(s.Diagonal())})
}

// Row returns the stone's row: 0 for a, 8 for i.
func (s Stone) Row() int { return points[s].row }

// Diagonal returns the stone's diagonal: 0 for 1, 8 for 9.
func (s Stone) Diagonal() int { return points[s].diagonal }

// Neighbours returns the stone one step away in each Direction, or NoStone.
func (s Stone) Neighbours() [6]Stone { return neighbours[s] }

// Distance counts the steps between two stones.
func (s Stone) Distance(to Stone) int {
	rows, diagonals := s.Row()-to.Row(), s.Diagonal()-to.Diagonal()
	return max(abs(rows), abs(diagonals), abs(rows-diagonals))
}

func abs(n int) int { return max(n, -n) }
