package neural

import (
	"math"
	"slices"
)

// blockSize is the most inputs that a block holds.
const blockSize = 32

// Block is a run of a network's inputs that describe one thing. An input's
// meaning is its block and its position there, so a change to either needs new weights.
type Block int

// Input is one that is not zero.
type Input struct {
	index uint32
	value float32
}

// Inputs collects inputs, for one case after another.
type Inputs struct {
	list  []Input
	taken int
}

// Reset frees the room of all the inputs so far.
func (in *Inputs) Reset() { in.list, in.taken = in.list[:0], 0 }

// Put adds a block's values.
func (in *Inputs) Put(b Block, values ...float64) {
	if len(values) > blockSize {
		panic("neural: too many values for a block")
	}
	// Each value is written, and kept unless it is zero: a branch would be mispredicted too often.
	n := len(in.list)
	list := slices.Grow(in.list, len(values))[:n+len(values)]
	for i, value := range values {
		list[n] = Input{uint32(int(b)*blockSize + i), float32(value)}
		size := math.Float64bits(value) << 1
		n += int((size | -size) >> 63)
	}
	in.list = list[:n]
}

// Mark adds a block in which one value is 1, and the others are zero.
func (in *Inputs) Mark(b Block, position int) {
	in.list = append(in.list, Input{uint32(int(b)*blockSize + position), 1})
}

// Take returns the inputs since the last Take. They last until Reset.
func (in *Inputs) Take() []Input {
	taken := in.list[in.taken:]
	in.taken = len(in.list)
	return taken
}

// Flag is a truth as an input.
func Flag(truth bool) float64 {
	var bit uint8 // an integer is set without a branch
	if truth {
		bit = 1
	}
	return float64(bit)
}

// Squash bounds a count or a sum, to within 2 of zero.
func Squash(x float64) float64 { return x / (1 + math.Abs(x)/2) }

// Exp is math.Exp to within a thousandth, at a fraction of its cost. The power must be within 700 of zero.
func Exp(x float64) float64 {
	// As a power of two, the whole part is a float's exponent, and a cubic stands in for the rest.
	x = x*math.Log2E + 1023
	whole := int64(x)
	rest := x - float64(whole)
	return math.Float64frombits(uint64(whole)<<52) * (1 + rest*(0.6951+rest*(0.2276+rest*0.0773)))
}
