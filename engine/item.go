package engine

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Item is what a figure hides. Rock, Paper and Scissors are also the signs of a throw.
type Item uint8

// The items. NoItem stands for one that is not known, or not named.
const (
	NoItem Item = iota
	Rock
	Paper
	Scissors
	Dynamite
	Captain
)

var itemNames = []string{"", "rock", "paper", "scissors", "dynamite", "captain"}

const itemLetters = "?RPSDC"

func (i Item) String() string { return itemNames[i] }

// Letter returns the item's letter in a formation, and '?' for NoItem.
func (i Item) Letter() byte { return itemLetters[i] }

// Fighter reports whether the item is rock, paper or scissors.
func (i Item) Fighter() bool { return Rock <= i && i <= Scissors }

// Beats reports whether one fighter, or sign, beats another.
func (i Item) Beats(other Item) bool { return other.Fighter() && i == other%3+1 }

func parseItem(word string) Item { return Item(max(indexFold(itemNames, word), 0)) }

func parseLetter(letter byte) Item { return Item(max(strings.IndexByte(itemLetters, letter), 0)) }

// FiguresPerSeat is how many figures each player has.
const FiguresPerSeat = 8

// Formation is a player's items in the order of the home stones: the front
// row, then the back row, each from its owner's left.
type Formation [FiguresPerSeat]Item

// ParseFormation reads eight letters such as RPSRDCPS, in any letter case.
func ParseFormation(word string) (Formation, error) {
	var f Formation
	if letters := strings.ToUpper(word); len(word) == len(f) && len(letters) == len(f) {
		for i := range f {
			f[i] = parseLetter(letters[i])
		}
	}
	if !f.valid() {
		return Formation{}, errBadFormation
	}
	return f, nil
}

func (f Formation) String() string {
	var letters [FiguresPerSeat]byte
	for i, item := range f {
		letters[i] = item.Letter()
	}
	return string(letters[:])
}

func (f Formation) valid() bool {
	return slices.Max(f[:]) <= Captain && f.tally() == allItems
}

func (f Formation) tally() (count Tally) {
	for _, item := range f {
		count[item]++
	}
	return count
}

var allItems = Tally{Rock: 2, Paper: 2, Scissors: 2, Dynamite: 1, Captain: 1}

// AllItems counts the items that each player starts with.
func AllItems() Tally { return allItems }

// ItemSet is a set of items, with the bit 1<<item for each.
type ItemSet uint8

// Has reports whether the item is in the set.
func (s ItemSet) Has(item Item) bool { return s&(1<<item) != 0 }

// All yields the items from rock to captain.
func (s ItemSet) All() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for item := Rock; item <= Captain; item++ {
			if s.Has(item) && !yield(item) {
				return
			}
		}
	}
}

// Only returns the set's item if it has just one, and else NoItem.
func (s ItemSet) Only() Item {
	if bits.OnesCount8(uint8(s)) != 1 {
		return NoItem
	}
	return Item(bits.TrailingZeros8(uint8(s)))
}

// Tally counts figures by item. Those of unknown item count under NoItem.
type Tally [Captain + 1]uint8

// Len counts all the figures.
func (t Tally) Len() int {
	n := 0
	for _, count := range t {
		n += int(count)
	}
	return n
}

// Items lists the known items, one entry a figure.
func (t Tally) Items() []Item {
	items := []Item{}
	for item := Rock; item <= Captain; item++ {
		for range t[item] {
			items = append(items, item)
		}
	}
	return items
}

// FigureID names a figure for a whole match: its seat times eight, plus its
// place in the formation. That is public, and a swap does not change it.
type FigureID uint8

// MaxFigures is the number of figures at the largest table.
const MaxFigures = MaxSeats * FiguresPerSeat

// NoFigure is what stands on an empty stone. Its Seat is NoSeat.
const NoFigure FigureID = MaxFigures

// Seat returns the figure's owner.
func (f FigureID) Seat() Seat { return Seat(f / FiguresPerSeat) }

// Place returns the figure's place in its seat's formation.
func (f FigureID) Place() int { return int(f % FiguresPerSeat) }

// Figure returns the seat's figure that starts at the given place in its formation.
func (s Seat) Figure(place int) FigureID { return FigureID(int(s)*FiguresPerSeat + place) }
