package engine

import "slices"

// hand lists every way that a seat's items can lie, for all that the table has seen.
// A figure that has shown nothing has NoItem. An empty list means a contradiction.
type hand []Formation

// show keeps the ways in which the figure holds the item.
func (h *hand) show(f FigureID, item Item) {
	var kept hand
	for _, way := range *h {
		held := &way[f%FiguresPerSeat]
		if *held == NoItem && way.tally()[item] < allItems[item] {
			*held = item
		}
		if *held == item && item != NoItem {
			kept = append(kept, way)
		}
	}
	*h = kept
}

// maySwap adds the ways in which the figure has changed items with one of the fallen.
func (h *hand) maySwap(f FigureID, s *State) {
	for _, way := range *h {
		for place := range way {
			if s.stones[f.Seat().Figure(place)] == NoStone {
				swapped := way
				swapped[place], swapped[f%FiguresPerSeat] = way[f%FiguresPerSeat], way[place]
				*h = append(*h, swapped)
			}
		}
	}
	slices.SortFunc(*h, func(x, y Formation) int { return slices.Compare(x[:], y[:]) })
	*h = slices.Compact(*h)
}

// first returns one of the ways, with the remaining items given to the figures that have shown nothing.
func (h hand) first() Formation {
	way := h[0]
	for item := Rock; item <= Captain; item++ {
		for range allItems[item] - way.tally()[item] {
			way[slices.Index(way[:], NoItem)] = item
		}
	}
	return way
}
