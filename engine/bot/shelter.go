package bot

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

// shelters are places for the captain and the dynamite, in a home whose left end is nearer to another home.
// A captain at that end is soon trapped, so it stands further along, and the dynamite guards the way to it.
// There are several, as a captain that always stands on one stone is no secret.
var shelters = [...]struct{ captain, dynamite int }{{5, 4}, {6, 4}, {6, 5}, {7, 3}, {7, 6}}

// ShelteredFormation returns a formation to offer to a person. Its captain stands in the back row,
// out of the way of the first attack, and its front row has all three kinds of fighter.
func ShelteredFormation(mode engine.Mode, seat engine.Seat, rng *rand.Rand) engine.Formation {
	for {
		f := backRowFormation(mode, rng)
		if mode != engine.Duel { // in a duel no home is at the side
			shelter := shelters[rng.IntN(len(shelters))]
			moveItemTo(&f, engine.Captain, shelter.captain)
			moveItemTo(&f, engine.Dynamite, shelter.dynamite)
		}
		front, back := f[:len(f)/2], f[len(f)/2:]
		if !slices.Contains(front, engine.Rock) || !slices.Contains(front, engine.Paper) || !slices.Contains(front, engine.Scissors) {
			continue
		}
		if rightEndIsNearer(mode, seat) {
			slices.Reverse(front)
			slices.Reverse(back)
		}
		return f
	}
}

// moveItemTo exchanges an item with the one at a place.
func moveItemTo(f *engine.Formation, item engine.Item, at int) {
	from := slices.Index(f[:], item)
	f[from], f[at] = f[at], f[from]
}

// rightEndIsNearer reports whether another home is nearer to the right end of the seat's back row than to its left.
func rightEndIsNearer(mode engine.Mode, seat engine.Seat) bool {
	var others grid.Stones
	for other := range mode.Seats().Without(seat).All() {
		for _, stone := range mode.Home(other) {
			others |= grid.Of(stone)
		}
	}
	home := mode.Home(seat)
	return others.DistanceTo(home[len(home)-1]) < others.DistanceTo(home[len(home)/2])
}
