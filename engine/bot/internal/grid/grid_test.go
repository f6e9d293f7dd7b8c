package grid_test

import (
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/grid"
)

func TestTheTablesAgreeWithTheBoard(t *testing.T) {
	for from := range engine.NoStone {
		var neighbours grid.Stones
		for _, next := range from.Neighbours() {
			if next != engine.NoStone {
				neighbours |= grid.Of(next)
			}
		}
		if grid.Around(from) != neighbours || grid.Distance(from, engine.NoStone) != grid.Far {
			t.Errorf("%s has %v around it", from, slices.Collect(grid.Around(from).All()))
		}
		for to := range engine.NoStone {
			if d := from.Distance(to); grid.Distance(from, to) != d || !grid.Ring(from, d).Has(to) || grid.Of(to).DistanceTo(from) != d {
				t.Errorf("%s is not %d from %s", to, d, from)
			}
		}
	}
}

func TestAGapIsToTheNearestStone(t *testing.T) {
	near, far := engine.StoneAt(4, 5), engine.StoneAt(4, 7)
	if gap := (grid.Of(near) | grid.Of(far)).DistanceTo(grid.Centre); gap != 1 {
		t.Errorf("the gap is %d", gap)
	}
	if gap := grid.Stones(0).DistanceTo(grid.Centre); gap != grid.Far {
		t.Errorf("the gap to nothing is %d", gap)
	}
}

func TestFoesAreThoseOfOtherSides(t *testing.T) {
	for _, mode := range engine.Modes() {
		for match := range bottest.Brawl(t, mode, 1) {
			v := match.View(engine.NoSeat)
			camps := grid.CampsOf(&v)
			for seat := range mode.Seats().All() {
				for stone := range engine.NoStone {
					f := v.At(stone)
					if foe := f != engine.NoFigure && !mode.Side(seat).Has(f.Seat()); camps.Foes(mode, seat).Has(stone) != foe {
						t.Fatalf("%s, action %d: %s is wrong about %s", mode, v.Seq, seat, stone)
					}
				}
			}
		}
	}
}
