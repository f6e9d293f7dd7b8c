package neural

import (
	"math"
	"math/rand/v2"
)

// Adam fits a network by gradient ascent, with Kingma and Ba's step sizes.
type Adam struct {
	net          *Net
	mean, square Net
	step         Net // room for the next one
	overlap      overlap
	steps        float64
}

// NewAdam starts fitting a network.
func NewAdam(n *Net) *Adam {
	return &Adam{net: n, mean: n.blank(), square: n.blank(), step: n.blank()}
}

// Randomize gives a network small weights to start from.
func (n *Net) Randomize(rng *rand.Rand) {
	for _, part := range [...][]Layer{n.In, n.Out} {
		for row := range part {
			for i := range part[row] {
				part[row][i] = float32(0.1 * rng.NormFloat64())
			}
		}
	}
}

// Absorb adds another gradient to this one, and clears it.
func (n *Net) Absorb(other *Net) {
	for row := range n.In {
		n.In[row].Add(&other.In[row], 1)
	}
	for row := range n.Out {
		n.Out[row].Add(&other.Out[row], 1)
	}
	clear(other.In)
	clear(other.Out)
}

const (
	meanMemory   = 0.9
	squareMemory = 0.995
	shrink       = 0.02 // each step pulls the weights toward zero by this times the rate
)

// Step moves each weight up the gradient, by about the rate, and clears the gradient.
func (a *Adam) Step(gradient *Net, rate float64) {
	a.steps++
	size := rate * math.Sqrt(1-math.Pow(squareMemory, a.steps)) / (1 - math.Pow(meanMemory, a.steps))
	find := func(steps, gradient, mean, square []Layer) {
		for row := range steps {
			steps[row].climb(&gradient[row], &mean[row], &square[row], float32(size))
		}
	}
	take := func(weights, steps []Layer) {
		for row := range weights {
			steps[row].Add(&weights[row], float32(-rate*shrink))
			weights[row].Add(&steps[row], 1)
		}
	}
	find(a.step.In, gradient.In, a.mean.In, a.square.In)
	find(a.step.Out, gradient.Out, a.mean.Out, a.square.Out)
	a.overlap.see(gradient.In)
	a.overlap.remove(a.step.In)
	take(a.net.In, a.step.In)
	take(a.net.Out, a.step.Out)
	clear(gradient.In)
	clear(gradient.Out)
}
