package board

import (
	"testing"

	"tsuefa/engine"
)

// reach returns the stones of a set that arrow keys lead to from one of them.
func reach(f Facing, from engine.Stone, among Stones) Stones {
	seen := Stones(0).With(from)
	for before := Stones(0); seen != before; {
		before = seen
		for stone := range before.All() {
			for _, arrow := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				seen = seen.With(f.Toward(stone, among, arrow[0], arrow[1]))
			}
		}
	}
	return seen
}

func TestArrowsReachEveryChoice(t *testing.T) {
	sets := []Stones{Open(engine.Duel), Open(engine.Pairs)}
	for subset := range 64 {
		var targets Stones
		for d, stone := range engine.StoneAt(4, 4).Neighbours() {
			if subset>>d&1 != 0 {
				targets = targets.With(stone)
			}
		}
		sets = append(sets, targets)
	}
	for _, mode := range engine.Modes() {
		for seat := range mode.Seats().All() {
			var home Stones
			for _, stone := range mode.Home(seat) {
				home = home.With(stone)
			}
			sets = append(sets, home)
		}
	}
	for _, among := range sets {
		for from := range among.All() {
			if got := reach(1, from, among) & reach(-1, from, among); got != among {
				t.Errorf("from %s in %b, arrows reach only %b", from, among, got)
			}
		}
	}
}

func TestDownUndoesUp(t *testing.T) {
	for from := range Open(engine.Duel).All() {
		all := Open(engine.Pairs)
		if back := Facing(1).Toward(Facing(1).Toward(from, all, 0, -1), all, 0, 1); back != from {
			t.Errorf("up and down from %s leads to %s", from, back)
		}
	}
}

func TestHomeIsInTheLowerHalf(t *testing.T) {
	for _, mode := range engine.Modes() {
		for seat := range mode.Seats().All() {
			for _, stone := range mode.Home(seat) {
				if _, y := Face(mode, seat).place(stone); y < 0 {
					t.Errorf("%s: %s sees its home stone %s in the upper half", mode, seat, stone)
				}
			}
		}
	}
}
