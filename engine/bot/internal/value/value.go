// Package value foresees how a match will end, from a deal and from what the
// table believes about it. A network gives each figure a worth, and a side's
// chance goes with e to the power of its figures' worths.
package value

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// The network's inputs. A figure has a block for each role.
const (
	modeBlock neural.Block = iota
	seatBlock
	mannerBlock
	lookBlocks
	sceneBlocks = lookBlocks + reading.Roles
	blocks      = sceneBlocks + reading.Roles
)

// Its outputs are what a figure adds to its side's score, and to that of a draw.
const (
	winOutput = iota
	drawOutput
	outputs
)

// weight scales the outputs, as many figures add up to a score.
const weight = 0.25

// NewNet returns a blank network of the shape that an Estimate needs.
func NewNet() neural.Net { return neural.New(int(blocks), outputs) }

// Outcome holds the probability of each side's winning, at the side's first seat, and then that of a draw.
type Outcome [engine.MaxSeats + 1]float64

const draw = engine.MaxSeats

// Final returns the outcome of a match that is over.
func Final(s *engine.State) (o Outcome) {
	if s.Winners() == 0 {
		o[draw] = 1
	} else {
		o[s.Winners().First()] = 1
	}
	return o
}

// Worth returns what the outcome is worth to a side, with a win as 1.
func (o *Outcome) Worth(side engine.Seats, drawWorth float64) float64 {
	return o[side.First()] + drawWorth*o[draw]
}

// Estimate is the outcome of one position. It keeps the network's workings, to
// learn from, and its room serves for the next position.
type Estimate struct {
	Outcome

	net     *neural.Net
	inputs  neural.Inputs
	shared  [engine.MaxSeats][]neural.Input
	figures []figure
}

type figure struct {
	seat, side engine.Seat
	inputs     []neural.Input
	layer      neural.Layer
}

// Judge estimates a position in which a move or a settle is due. The masters
// are the seats that will play as the policy does.
func (e *Estimate) Judge(net *neural.Net, s *engine.State, t *reading.Table, masters engine.Seats) {
	e.net, e.figures, e.Outcome = net, e.figures[:0], Outcome{}
	e.inputs.Reset()
	sc := newScene(s, t, &e.inputs)
	var sides engine.Seats
	for seat := range s.Alive().All() {
		var shared neural.Layer
		side := s.Mode().Side(seat).First()
		sides = sides.With(side)
		sc.putSeat(seat, masters)
		e.shared[seat] = e.inputs.Take()
		net.Feed(&shared, e.shared[seat])
		for stone := range t.Camps[seat].All() {
			sc.putFigure(stone)
			e.figures = append(e.figures, figure{seat, side, e.inputs.Take(), shared})
			f := &e.figures[len(e.figures)-1]
			net.Feed(&f.layer, f.inputs)
			f.layer.Rectify()
			e.Outcome[side] += weight * net.Output(&f.layer, winOutput)
			e.Outcome[draw] += weight * net.Output(&f.layer, drawOutput)
		}
	}
	for seat := range engine.NoSeat {
		if !sides.Has(seat) {
			e.Outcome[seat] = math.Inf(-1)
		}
	}
	neural.Softmax(e.Outcome[:])
}

// Learn adds to a gradient that of the logarithm of the probability of an outcome.
func (e *Estimate) Learn(gradient *neural.Net, target *Outcome) {
	var shared [engine.MaxSeats]neural.Layer
	var seats engine.Seats
	for i := range e.figures {
		f := &e.figures[i]
		back := e.net.Back(gradient, &f.layer, target[f.side]-e.Outcome[f.side], target[draw]-e.Outcome[draw])
		gradient.Credit(&back, f.inputs)
		shared[f.seat].Add(&back, 1)
		seats = seats.With(f.seat)
	}
	for seat := range seats.All() {
		gradient.Credit(&shared[seat], e.shared[seat])
	}
}
