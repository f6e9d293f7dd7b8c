// Package neural runs and fits small neural networks, all of whose layers have the same width.
package neural

import (
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
)

// Width is how many numbers a layer holds.
const Width = 64

// Layer is a layer's numbers, or one row of weights.
type Layer [Width]float32

// Matrix is a run of at most Width rows of weights.
type Matrix struct {
	first, rows      int32
	initialDeviation float32 // of the random weights that training starts from
}

// Shape lists a network's matrices. A change to it, or to the meaning of an input, needs new weights.
type Shape struct {
	matrices []Matrix
	rows     int32
}

// Inputs adds a matrix for Tape.Feed, with a row for each input.
func (s *Shape) Inputs(count int) Matrix { return s.add(count, 0.1) }

// Dense adds a matrix for Tape.Map.
func (s *Shape) Dense() Matrix { return s.add(Width, 0.1) }

// Gates adds a matrix for Tape.Gather, with a row for each kind of link.
func (s *Shape) Gates(kinds int) Matrix { return s.add(kinds, 0.3) }

// Outputs adds a matrix for Tape.Output, with a row for each output.
func (s *Shape) Outputs(count int) Matrix { return s.add(count, 0.02) }

func (s *Shape) add(rows int, initialDeviation float32) Matrix {
	m := Matrix{s.rows, int32(rows), initialDeviation}
	s.matrices, s.rows = append(s.matrices, m), s.rows+m.rows
	return m
}

// Net is a network's weights.
type Net struct {
	shape *Shape
	rows  table
}

// table has a row for each of a network's rows.
type table []Layer

func (t table) of(m Matrix) []Layer { return t[m.first : m.first+m.rows] }

// New returns a network of zeros.
func New(shape *Shape) *Net { return &Net{shape, make(table, shape.rows)} }

// Randomize gives a network small weights to start from.
func (n *Net) Randomize(rng *rand.Rand) {
	for _, m := range n.shape.matrices {
		rows := n.rows.of(m)
		for row := range rows {
			for i := range Width {
				rows[row][i] = m.initialDeviation * float32(rng.NormFloat64())
			}
		}
	}
}

// A weight is stored as a 16-bit integer, after it is multiplied by this.
const weightScale = 2048

// Append appends the weights, rounded, to data.
func (n *Net) Append(data []byte) []byte {
	for row := range n.rows {
		for _, w := range &n.rows[row] {
			count := min(max(math.Round(float64(w)*weightScale), math.MinInt16), math.MaxInt16)
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(count)))
		}
	}
	return data
}

// Load sets the weights to those that data starts with, and returns the rest.
func (n *Net) Load(data []byte) (rest []byte, err error) {
	if len(data) < 2*Width*len(n.rows) {
		return nil, errors.New("too few weights for the network")
	}
	for row := range n.rows {
		for i := range Width {
			n.rows[row][i], data = float32(int16(binary.LittleEndian.Uint16(data)))/weightScale, data[2:]
		}
	}
	return data, nil
}
