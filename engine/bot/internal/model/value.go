package model

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// The value's matrices. Each figure adds to its side's score and to that of a
// draw, and an outcome's probability goes with e to the power of its score.
var (
	valueShape   neural.Shape
	valueEncoder = newEncoder(&valueShape)
	valueOutputs = valueShape.Outputs(2)
)

const (
	winOutput = iota
	drawOutput
)

// figureWeight scales the outputs, as many figures add up to a score.
const figureWeight = 0.25

// NewValue returns a blank network of the shape that an Estimate needs.
func NewValue() *neural.Net { return neural.New(&valueShape) }

// Outcome holds the probability of each side's winning, at the side's first seat, and then that of a draw.
type Outcome [engine.MaxSeats + 1]float64

const draw = engine.MaxSeats

// Worth returns what the outcome is worth to a side, with a win as 1.
func (o *Outcome) Worth(side engine.Seats, drawWorth float64) float64 {
	return o[side.First()] + drawWorth*o[draw]
}

// Add adds a multiple of another outcome.
func (o *Outcome) Add(other *Outcome, times float64) {
	for i := range o {
		o[i] += times * other[i]
	}
}

// Estimate is the outcome of one position. It keeps the network's intermediate values for Learn. Its buffers are
// reused for the next position.
type Estimate struct {
	Outcome
	scene
	mode engine.Mode
}

// Evaluate estimates a deal in which a move or a settle is due, or takes the result of one that is over.
// The masters are known to play by the policy. The others are judged by how they have played so far.
func (e *Estimate) Evaluate(net *neural.Net, s *engine.State, t *reading.Table, masters engine.Seats) {
	e.Outcome, e.mode = Outcome{}, s.Mode()
	if s.Phase() == engine.PhaseOver {
		e.Outcome[s.Winners().First()] = 1 // with no winner that is NoSeat, which is where a draw stands
		return
	}
	e.set(net, s, t, s.Alive(), masters)
	valueEncoder.encode(&e.scene)
	for seat := range engine.NoSeat {
		if side := e.mode.Side(seat); side.First() != seat || side&s.Alive() == 0 {
			e.Outcome[seat] = math.Inf(-1)
		}
	}
	for i := range e.pieces {
		p := &e.pieces[i]
		e.Outcome[e.mode.Side(p.seat).First()] += figureWeight * e.tape.Output(p.node, valueOutputs, winOutput)
		e.Outcome[draw] += figureWeight * e.tape.Output(p.node, valueOutputs, drawOutput)
	}
	neural.Softmax(e.Outcome[:])
}

// Learn adds to a gradient what makes an outcome likelier.
func (e *Estimate) Learn(gradient *neural.Gradient, target *Outcome) {
	gradient.Start(&e.tape)
	for i := range e.pieces {
		p := &e.pieces[i]
		side := e.mode.Side(p.seat).First()
		gradient.Output(p.node, valueOutputs, winOutput, target[side]-e.Outcome[side])
		gradient.Output(p.node, valueOutputs, drawOutput, target[draw]-e.Outcome[draw])
	}
	gradient.Finish()
}
