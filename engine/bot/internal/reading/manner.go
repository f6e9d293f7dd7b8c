package reading

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/neural"
)

// Manner is how a seat has played so far. The same step means one thing from a
// player who rushes, and another from one who bluffs.
type Manner struct {
	Last     engine.FigureID // the figure that it moved last, or NoFigure
	LastFrom engine.Stone

	turns, advances, retreats, repeats float64
	fresh                              float64 // turns on which a figure took its first step
	backRow                            float64 // turns of the figures that began there
	candour                            float64 // how much better than chance its shown items were foreseen
}

// MannerInputs is how many inputs FeedManner has.
const MannerInputs = 10

// FeedManner describes a seat's manner of play to a network.
func (t *Table) FeedManner(tape *neural.Tape, node neural.Node, m neural.Matrix, seat engine.Seat) {
	manner, habits := &t.Manners[seat], &t.Habits[seat]
	turns := manner.turns + 2
	tape.Feed(node, m, neural.Squash(manner.turns/10)-1, 2*habits.Attack()-1, 2*habits.Swap()-1, habits.Headlong(),
		neural.Squash(manner.candour), 2*manner.advances/turns-1, 3*manner.retreats/turns, 3*manner.repeats/turns-1,
		2*manner.fresh/turns-1, 2*manner.backRow/turns-0.5)
}
