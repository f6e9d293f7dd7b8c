package reading

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/neural"
)

// Style is how a seat has played so far. The same step means one thing from a
// player who rushes, and another from one who bluffs.
type Style struct {
	Last     engine.FigureID // the figure that it moved last, or NoFigure
	LastFrom engine.Stone

	turns, advances, retreats, repeats float64
	firstSteps                         float64 // turns on which a figure took its first step
	backRow                            float64 // turns of the figures that began there
	predictability                     float64 // how much better than chance its shown items were foreseen
}

// StyleInputs is how many inputs FeedStyle has.
const StyleInputs = 10

// FeedStyle describes a seat's style of play to a network.
func (t *Table) FeedStyle(tape *neural.Tape, node neural.Node, m neural.Matrix, seat engine.Seat) {
	style, habits := &t.Styles[seat], &t.Habits[seat]
	turns := style.turns + 2
	tape.Feed(node, m, neural.Squash(style.turns/10)-1, 2*habits.Attack()-1, 2*habits.Swap()-1, habits.Rush(),
		neural.Squash(style.predictability), 2*style.advances/turns-1, 3*style.retreats/turns, 3*style.repeats/turns-1,
		2*style.firstSteps/turns-1, 2*style.backRow/turns-0.5)
}
