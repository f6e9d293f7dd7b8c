package engine

import "slices"

// arrangements lists every way that a seat's items can lie, given what all players have seen. A figure that has shown
// nothing has NoItem. An empty list means a contradiction. Unlike a deal.Set, it also says which item each fallen
// figure holds, because a view needs that.
type arrangements []Formation

// show keeps the ways in which the figure holds the item.
func (a *arrangements) show(f FigureID, item Item) {
	var kept arrangements
	for _, items := range *a {
		held := &items[f.Place()]
		if *held == NoItem && items.tally()[item] < allItems[item] {
			*held = item
		}
		if *held == item && item != NoItem {
			kept = append(kept, items)
		}
	}
	*a = kept
}

// maySwap adds the ways in which the figure has changed items with one of the fallen.
func (a *arrangements) maySwap(f FigureID, s *State) {
	for _, items := range *a {
		for place := range items {
			if s.stones[f.Seat().Figure(place)] == NoStone {
				swapped := items
				swapped[place], swapped[f.Place()] = items[f.Place()], items[place]
				*a = append(*a, swapped)
			}
		}
	}
	slices.SortFunc(*a, func(x, y Formation) int { return slices.Compare(x[:], y[:]) })
	*a = slices.Compact(*a)
}

// first returns one of the ways, with the remaining items given to the figures that have shown nothing.
func (a arrangements) first() Formation {
	items := a[0]
	for item := Rock; item <= Captain; item++ {
		for range allItems[item] - items.tally()[item] {
			items[slices.Index(items[:], NoItem)] = item
		}
	}
	return items
}
