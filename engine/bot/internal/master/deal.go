package master

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/reading"
)

// drawsForDeal is how many guesses at a seat's items one deal is chosen from.
const drawsForDeal = 12

// deal is a guess at the hidden items, with the seed for the playouts on it.
type deal struct {
	state engine.State
	seed  playoutSeed
}

// deal draws from the belief, so that each figure holds each item in close to the right share of the deals
// so far. Plain chance would need many more of them to tell a good attack from a bad one.
func (m *Mind) deal(rng *rand.Rand) deal {
	v := m.view
	items := belief.Items(v)
	for seat := range v.Alive.All() {
		if items[seat][0] == engine.NoItem {
			items[seat] = m.dealSeat(seat, rng)
		}
	}
	return deal{v.Imagine(items), playoutSeed(rng.Uint64())}
}

// dealSeat draws some guesses, and takes the one that has least of what was dealt too often.
func (m *Mind) dealSeat(seat engine.Seat, rng *rand.Rand) (chosen engine.Formation) {
	var importance [engine.FiguresPerSeat]float64 // those near a foe matter most
	foes := m.table.Camps.Foes(m.view.Mode, seat)
	for place := range importance {
		if stone := m.view.Figures[seat.Figure(place)].Stone; stone != engine.NoStone {
			near := reading.Nearness[foes.DistanceTo(stone)]
			importance[place] = near * near
		}
	}
	overdealt, least := m.overdealt[seat.Figure(0):], math.Inf(1)
	for range drawsForDeal {
		items, sum := m.Belief.DealSeat(seat, rng), 0.0
		for place, item := range items {
			sum += importance[place] * overdealt[place][item]
		}
		if sum < least {
			chosen, least = items, sum
		}
	}
	for place, item := range chosen {
		overdealt[place][item]++
		overdealt[place].Add(&m.Belief.Odds[seat.Figure(place)], -1)
	}
	return chosen
}
