package belief

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
)

// seen is the belief about those of a seat's figures that have been in a clash.
type seen struct {
	shown   [engine.FiguresPerSeat]bool
	stock   engine.Tally // the items that they share, standing or fallen
	guesses []guess      // shared with copies, so cloned before any change
	total   float64      // of their weights, as last weighed
}

// guess is one way that the swaps may have gone.
type guess struct {
	items  engine.Formation // NoItem for a figure that is fallen or unseen
	weight float64
}

// show keeps the guesses that agree with an item shown in a clash.
func (s *seen) show(place int, item engine.Item) {
	if s.shown[place] {
		s.guesses = slices.DeleteFunc(slices.Clone(s.guesses), func(g guess) bool { return g.items[place] != item })
		return
	}
	s.shown[place] = true
	s.stock[item]++
	s.put(place, item)
}

func (s *seen) put(place int, item engine.Item) {
	s.guesses = slices.Clone(s.guesses)
	for i := range s.guesses {
		s.guesses[i].items[place] = item
	}
}

// maySwap branches every guess on a swap that has the given probability.
func (s *seen) maySwap(place int, probability float64) {
	s.guesses = slices.Clone(s.guesses)
	for i, g := range s.guesses {
		others := s.fallen(&g)
		others[g.items[place]] = 0
		for item, count := range others {
			if count > 0 {
				swapped := guess{g.items, g.weight * probability * float64(count) / float64(others.Len())}
				swapped.items[place] = engine.Item(item)
				s.guesses = append(s.guesses, swapped)
				s.guesses[i].weight = g.weight * (1 - probability)
			}
		}
	}
}

func (s *seen) fallen(g *guess) engine.Tally {
	fallen := s.stock
	for _, item := range g.items {
		if item != engine.NoItem {
			fallen[item]--
		}
	}
	return fallen
}

// weighed returns the guess's weight with the likelihoods taken in.
func (g *guess) weighed(likelihoods *Likelihoods) float64 {
	weight := g.weight
	for place, item := range g.items {
		if item != engine.NoItem {
			weight *= likelihoods[place][item]
		}
	}
	return weight
}

// weigh writes out the odds of the standing figures.
func (s *seen) weigh(likelihoods *Likelihoods, odds []Odds) {
	s.total = 0
	for i := range s.guesses {
		s.total += s.guesses[i].weighed(likelihoods)
	}
	for i := range s.guesses {
		g := &s.guesses[i]
		p := g.weighed(likelihoods) / s.total
		for place, item := range g.items {
			if item != engine.NoItem {
				odds[place][item] += p
			}
		}
	}
}

// draw picks a guess by its weight, and hands what is left of the stock to the fallen.
func (s *seen) draw(likelihoods *Likelihoods, rng *rand.Rand) engine.Formation {
	var g guess
	roll := rng.Float64()
	for _, g = range s.guesses {
		if roll -= g.weighed(likelihoods) / s.total; roll < 0 {
			break
		}
	}
	fallen, item := s.fallen(&g), engine.Rock
	for place, shown := range s.shown {
		if shown && g.items[place] == engine.NoItem {
			for fallen[item] == 0 {
				item++
			}
			fallen[item]--
			g.items[place] = item
		}
	}
	return g.items
}
