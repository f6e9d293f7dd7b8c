// Package puzzle holds positions of duels in which exactly one move wins by force
// within a few moves: in every deal that the solver's view allows, against any
// defence, and whichever way a throw goes.
package puzzle

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"tsuefa/engine"
	"tsuefa/engine/puzzle/internal/catalog"
	"tsuefa/engine/record"
)

//go:embed puzzles.txt
var catalogText string

// Puzzle is one of those that All returns.
type Puzzle struct {
	ID         string // five letters and digits, which depend on the duel alone
	Moves      int    // the solver's, up to the one that takes the captain
	Difficulty int    // an estimate, on a scale like Elo's

	entry *catalog.Entry
}

// A test reads and proves every puzzle, so an error here is a damaged build.
var all = sync.OnceValue(func() (puzzles []Puzzle) {
	entries, err := catalog.Read(catalogText)
	if err != nil {
		panic(err)
	}
	for i, e := range entries {
		puzzles = append(puzzles, Puzzle{e.ID, e.Moves, e.Difficulty, &entries[i]})
	}
	return puzzles
})

// All returns every puzzle, in the order of their IDs.
func All() []Puzzle { return slices.Clone(all()) }

// Find returns the puzzle with that ID, in any letter case.
func Find(id string) (Puzzle, bool) {
	i, ok := slices.BinarySearchFunc(all(), strings.ToLower(id), func(p Puzzle, id string) int { return strings.Compare(p.ID, id) })
	if !ok {
		return Puzzle{}, false
	}
	return all()[i], true
}

// Duel returns the match up to the puzzle, and the answer with the seat that has to find it.
func (p Puzzle) Duel() (start record.Record, answer record.Play) {
	plays, answer, err := p.entry.Plays()
	if err != nil {
		panic(err)
	}
	return record.Record{Mode: engine.Duel, Plays: plays}, answer
}
