package twin

import (
	"slices"

	"tsuefa/engine"
)

// symmetry says where each stone goes.
type symmetry [engine.StoneCount]engine.Stone

// symmetries returns the rotations and reflections of the board that map a mode's homes onto its homes.
func symmetries(mode engine.Mode) (all []symmetry) {
	var homes []engine.Stone
	for seat := range mode.Seats().All() {
		home := mode.Home(seat)
		homes = append(homes, home[:]...)
	}
	for turns := range 6 {
		for _, mirrored := range []bool{false, true} {
			s := newSymmetry(turns, mirrored)
			if !slices.ContainsFunc(homes, func(stone engine.Stone) bool { return !slices.Contains(homes, s[stone]) }) {
				all = append(all, s)
			}
		}
	}
	return all
}

func newSymmetry(turns int, mirrored bool) (s symmetry) {
	const centre = 4
	for stone := range engine.NoStone {
		row, diagonal := stone.Row()-centre, stone.Diagonal()-centre
		if mirrored {
			row, diagonal = diagonal, row
		}
		for range turns {
			row, diagonal = diagonal, diagonal-row
		}
		s[stone] = engine.StoneAt(row+centre, diagonal+centre)
	}
	return s
}
