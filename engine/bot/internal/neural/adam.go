package neural

import "math"

const (
	meanDecay   = 0.9
	squareDecay = 0.995
	weightDecay = 0.02 // each step pulls the weights toward zero by this times the rate
)

// Adam fits a network by gradient ascent, with Kingma and Ba's step sizes.
type Adam struct {
	net           *Net
	gradients     []*Gradient
	transposed    table
	mean, square  table
	decorrelators []decorrelator // by matrix
	steps         int
}

// NewAdam starts fitting a network.
func NewAdam(n *Net) *Adam {
	rows := len(n.rows)
	a := &Adam{
		net: n, transposed: make(table, rows), mean: make(table, rows), square: make(table, rows),
		decorrelators: make([]decorrelator, len(n.shape.matrices)),
	}
	a.transpose()
	return a
}

// NewGradient returns a gradient that each step takes in and clears.
func (a *Adam) NewGradient() *Gradient {
	g := &Gradient{rows: make(table, len(a.net.rows)), transposed: a.transposed}
	a.gradients = append(a.gradients, g)
	return g
}

// Step moves each weight up the sum of the gradients, by about the rate.
func (a *Adam) Step(rate float64) {
	sum := a.gradients[0].rows
	for _, g := range a.gradients[1:] {
		for row := range sum {
			sum[row].add(&g.rows[row], 1)
		}
		clear(g.rows)
	}
	a.steps++
	size := rate * math.Sqrt(1-math.Pow(squareDecay, float64(a.steps))) / (1 - math.Pow(meanDecay, float64(a.steps)))
	var buffer [Width]Layer
	for i, m := range a.net.shape.matrices {
		weights, gradient, steps := a.net.rows.of(m), sum.of(m), buffer[:m.rows]
		for row := range steps {
			steps[row].setAdamStep(&gradient[row], &a.mean.of(m)[row], &a.square.of(m)[row], float32(size))
		}
		a.decorrelators[i].see(gradient, a.steps)
		for row := range weights {
			weights[row].add(&weights[row], float32(-rate*weightDecay))
			inverse := &a.decorrelators[i].inverse[row]
			addRows(&weights[row], steps, inverse[:], inverse.used())
		}
	}
	clear(sum)
	a.transpose()
}

// setAdamStep sets the layer to Adam's step for a row of weights, and updates the row's running means.
func (l *Layer) setAdamStep(gradient, mean, square *Layer, size float32) {
	for i, g := range gradient {
		g += 1e-12 // keeps an idle weight's means from decaying into slow subnormal numbers
		mean[i] += (1 - meanDecay) * (g - mean[i])
		square[i] += (1 - squareDecay) * (g*g - square[i])
		l[i] = size * mean[i] / (float32(math.Sqrt(float64(square[i]))) + 1e-3)
	}
}

func (a *Adam) transpose() {
	for _, m := range a.net.shape.matrices {
		if m.rows != Width {
			continue
		}
		from, to := (*[Width]Layer)(a.net.rows.of(m)), (*[Width]Layer)(a.transposed.of(m))
		for i := range Width {
			for j := range Width {
				to[j][i] = from[i][j]
			}
		}
	}
}
