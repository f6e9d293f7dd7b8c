package belief

import (
	"math/rand/v2"

	"tsuefa/engine"
)

// stock is a tally of items as one number, with a digit for each item, so that
// it can index a table.
type stock int

const fullStock stock = 3*3*3*2*2 - 1

var (
	fullTally = engine.Tally{0, 2, 2, 2, 1, 1}
	unit      = [engine.Captain + 1]stock{0, 1, 3, 9, 27, 54}
	tallies   = func() (all [fullStock + 1]engine.Tally) {
		for s := range all {
			for item := engine.Rock; item <= engine.Captain; item++ {
				all[s][item] = uint8(stock(s)/unit[item]) % (fullTally[item] + 1)
			}
		}
		return all
	}()
	sizes = func() (all [fullStock + 1]int) {
		for s := range all {
			all[s] = tallies[s].Len()
		}
		return all
	}()
)

// unseen is the belief about those of a seat's figures that have never been in
// a clash. It weighs all their orders, 5,040 at most, by way of the 108 stocks
// that can be left after dealing to some of them.
type unseen struct {
	places [engine.FiguresPerSeat]int
	stock  stock
	ways   [fullStock + 1]float64 // the weight of all the ways to deal a stock to the first places
}

// weigh fills the table of ways, and writes out the figures' odds.
func (u *unseen) weigh(seen *seen, clues *Clues, odds []Odds) {
	u.stock = fullStock
	figures := 0
	for place, shown := range seen.shown {
		if !shown {
			u.places[figures] = place
			figures++
		}
	}
	for item, count := range seen.stock {
		u.stock -= unit[item] * stock(count)
	}
	u.ways[0] = 1
	for s := stock(1); s <= u.stock; s++ {
		if sizes[s] <= figures {
			_, weights := u.last(s, clues)
			u.ways[s] = weights.Fighter() + weights[engine.Dynamite] + weights[engine.Captain]
		}
	}
	var reached [fullStock + 1]float64
	reached[u.stock] = 1
	for s := u.stock; s > 0; s-- {
		if reached[s] == 0 {
			continue
		}
		place, weights := u.last(s, clues)
		for item, weight := range weights {
			if weight > 0 {
				p := reached[s] * weight / u.ways[s]
				odds[place][item] += p
				reached[s-unit[item]] += p
			}
		}
	}
}

// last returns the last of the places that a stock is dealt to, and the weight
// of each item's going there.
func (u *unseen) last(s stock, clues *Clues) (place int, weights Odds) {
	place = u.places[sizes[s]-1]
	for item, count := range &tallies[s] {
		if count > 0 {
			weights[item] = clues[place][item] * u.ways[s-unit[item]]
		}
	}
	return place, weights
}

// draw deals the stock to the unseen figures.
func (u *unseen) draw(clues *Clues, items *engine.Formation, rng *rand.Rand) {
	for s := u.stock; s > 0; {
		place, weights := u.last(s, clues)
		luck := rng.Float64() * u.ways[s]
		for item, weight := range weights {
			if weight > 0 && luck >= 0 {
				items[place], luck = engine.Item(item), luck-weight
			}
		}
		s -= unit[items[place]]
	}
}
