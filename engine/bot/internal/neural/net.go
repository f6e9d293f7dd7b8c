// Package neural is a small neural network: sparse inputs, one layer of
// rectifiers, and linear outputs. It is sized to run in about a microsecond.
package neural

import "math"

// Width is the number of rectifiers.
const Width = 64

// Layer holds a number for each rectifier.
type Layer [Width]float32

// Net is a network's weights, or the gradient of something by them.
type Net struct {
	In  []Layer // by input
	Out []Layer // by output
}

// New returns a network of zeros.
func New(blocks, outputs int) Net {
	return Net{make([]Layer, blocks*blockSize), make([]Layer, outputs)}
}

// blank returns a network of zeros, of the same shape.
func (n *Net) blank() Net { return New(len(n.In)/blockSize, len(n.Out)) }

// Back takes the slopes of something by the outputs of a rectified layer. It
// adds to the gradient of their weights, and returns the slopes by the layer's sums.
func (n *Net) Back(gradient *Net, l *Layer, slopes ...float64) (back Layer) {
	for output, slope := range slopes {
		gradient.Out[output].Add(l, float32(slope))
		back.Add(&n.Out[output], float32(slope))
	}
	back.mask(l)
	return back
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float64) {
	top, total := math.Inf(-1), 0.0
	for _, score := range scores {
		if score > top {
			top = score
		}
	}
	for i := range scores {
		scores[i] = math.Exp(scores[i] - top)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}
