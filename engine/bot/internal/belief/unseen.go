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
	fullTally  = engine.Tally{0, 2, 2, 2, 1, 1}
	digitValue = [engine.Captain + 1]stock{0, 1, 3, 9, 27, 54}
	tallies    = func() (all [fullStock + 1]engine.Tally) {
		for s := range all {
			for item := engine.Rock; item <= engine.Captain; item++ {
				all[s][item] = uint8(stock(s)/digitValue[item]) % (fullTally[item] + 1)
			}
		}
		return all
	}()
)

// subStock is a stock, with what is left of it once each item is taken out.
type subStock struct {
	stock, size uint8
	without     [engine.Captain + 1]uint8 // noStock for an item that it lacks
}

// noStock stands for an impossible stock. Its weight is always zero, so the loops need no branch for it.
const noStock = fullStock + 1

// subStocks lists the stocks that each one contains, from the least to itself, without the empty one.
var subStocks = func() (all [fullStock + 1][]subStock) {
	for s := stock(1); s <= fullStock; s++ {
		p := subStock{stock: uint8(s), size: uint8(tallies[s].Len())}
		for item, count := range tallies[s] {
			if p.without[item] = uint8(noStock); count > 0 {
				p.without[item] = uint8(s - digitValue[item])
			}
		}
		for whole := s; whole <= fullStock; whole++ {
			if contains(tallies[whole], tallies[s]) {
				all[whole] = append(all[whole], p)
			}
		}
	}
	return all
}()

func contains(whole, some engine.Tally) bool {
	for item, count := range some {
		if count > whole[item] {
			return false
		}
	}
	return true
}

// unseen is the belief about those of a seat's figures that have never been in
// a clash. It weighs all their orders, 5,040 at most, by way of the 108 stocks
// that can be left after dealing to some of them.
type unseen struct {
	places [engine.FiguresPerSeat]int
	stock  stock
	ways   [noStock + 1]float64 // the weight of all the ways to deal a stock to the first places
}

// weigh fills the table of ways, and writes out the figures' odds.
func (u *unseen) weigh(seen *seen, likelihoods *Likelihoods, odds []Odds) {
	u.stock = fullStock
	figures := 0
	for place, shown := range seen.shown {
		if !shown {
			u.places[figures] = place
			figures++
		}
	}
	for item, count := range seen.stock {
		u.stock -= digitValue[item] * stock(count)
	}
	u.ways[0] = 1
	all := subStocks[u.stock]
	for i := range all {
		p := &all[i]
		c, w := &likelihoods[u.places[p.size-1]], &u.ways
		w[p.stock] = c[engine.Rock]*w[p.without[engine.Rock]] + c[engine.Paper]*w[p.without[engine.Paper]] + c[engine.Scissors]*w[p.without[engine.Scissors]] +
			c[engine.Dynamite]*w[p.without[engine.Dynamite]] + c[engine.Captain]*w[p.without[engine.Captain]]
	}
	var reached [noStock + 1]float64
	reached[u.stock] = 1
	for i := len(all) - 1; i >= 0; i-- {
		p := &all[i]
		here, ways, place := reached[p.stock], u.ways[p.stock], u.places[p.size-1]
		if here == 0 {
			continue
		}
		c, o := &likelihoods[place], &odds[place]
		for item := engine.Rock; item <= engine.Captain; item++ {
			share := here * (c[item] * u.ways[p.without[item]]) / ways
			o[item] += share
			reached[p.without[item]] += share
		}
	}
}

// draw deals the stock to the unseen figures, from the last.
func (u *unseen) draw(likelihoods *Likelihoods, items *engine.Formation, rng *rand.Rand) {
	for s := u.stock; s > 0; {
		p := &subStocks[s][len(subStocks[s])-1]
		place, roll := u.places[p.size-1], rng.Float64()*u.ways[s]
		for item := engine.Rock; item <= engine.Captain; item++ {
			if weight := likelihoods[place][item] * u.ways[p.without[item]]; weight > 0 && roll >= 0 {
				items[place], roll = item, roll-weight
			}
		}
		s -= digitValue[items[place]]
	}
}
