package master

import (
	"math/rand/v2"

	"tsuefa/engine/bot/internal/search"
)

// sketch tries each candidate on one deal, with a playout of Hard's. That is
// cruder than one of the networks, but twice as long at a tenth of the cost.
func (m *mind) sketch(d search.Dealer, candidates []candidate, rng *rand.Rand) {
	dealt, luck := d.Deal(rng)
	for i := range candidates {
		c := &candidates[i]
		c.sketches.add(search.Try(&dealt, c.action, luck)[m.view.You])
	}
}

// sketchShare returns how much the sketches count: half, and more against foes
// who simply charge, as a sketch plays those exactly.
func (m *mind) sketchShare() float64 {
	headlong := 1.0
	for foe := range (m.view.Alive &^ m.masters).All() {
		headlong = min(headlong, m.table.Habits[foe].Headlong())
	}
	return 0.5 + 0.4*headlong
}
