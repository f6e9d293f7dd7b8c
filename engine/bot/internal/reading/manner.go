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

	pondered float64 // turns that were asked for their motives
	fit      float64 // the evidence, as a logarithm, that those were sensible
	blunders float64 // how many of them made no sense at all
}

// PutManner describes a seat's manner of play to a network.
func (t *Table) PutManner(in *neural.Inputs, b neural.Block, seat engine.Seat) {
	m, h := &t.Manners[seat], &t.Habits[seat]
	turns := m.turns + 2
	in.Put(b, neural.Squash(m.turns/10)-1, 2*h.Attack()-1, 2*h.Swap()-1, h.Headlong(), neural.Squash(m.candour),
		2*m.advances/turns-1, 3*m.retreats/turns, 3*m.repeats/turns-1, 2*m.fresh/turns-1, 2*m.backRow/turns-0.5,
		neural.Flag(m.pondered > 0), m.fit/(m.pondered+2), neural.Squash(m.fit/5), 3*m.blunders/(m.pondered+2))
}
