package neural

import "math"

const (
	sampleEvery = 4   // steps
	factorEvery = 128 // steps
	fade        = 0.7 // what is left of the earlier samples after each factoring
	slack       = 0.2 // is added to the correlations' diagonal; more of it leaves more of plain Adam
)

// overlap measures how much inputs say the same, by the correlations of their
// gradients. Adam alone learns what they share at once, and what tells them
// apart hardly at all. Dividing its steps by the correlations evens that out.
type overlap struct {
	seen     int
	products [][]float64 // of the gradients' rows, summed; the lower triangle

	rows         []int     // the inputs that are in use
	lower, upper [][]Input // the correlations' Cholesky factor by row and by column, negated and without its diagonal
	inverse      []float32 // of that diagonal
}

// see takes in the gradient of a step.
func (o *overlap) see(gradient []Layer) {
	for len(o.products) < len(gradient) {
		o.products = append(o.products, make([]float64, len(o.products)+1))
	}
	if o.seen++; o.seen%sampleEvery == 0 {
		var used []int
		rows := Net{Out: gradient} // its outputs are products with the gradient's rows
		for i := range gradient {
			if gradient[i] == (Layer{}) {
				continue
			}
			used = append(used, i)
			for _, j := range used {
				o.products[i][j] += rows.Output(&gradient[i], j)
			}
		}
	}
	if o.seen%factorEvery == 0 {
		o.factor()
		for _, row := range o.products {
			for j := range row {
				row[j] *= fade
			}
		}
	}
}

func (o *overlap) factor() {
	o.rows = o.rows[:0]
	for i, row := range o.products {
		if row[i] > 1e-12 {
			o.rows = append(o.rows, i)
		}
	}
	n := len(o.rows)
	o.lower, o.upper, o.inverse = make([][]Input, n), make([][]Input, n), make([]float32, n)
	factor := make([][]float64, n)
	for i, row := range o.rows {
		factor[i] = make([]float64, i+1)
		for j, column := range o.rows[:i+1] {
			rest := o.products[row][column] / math.Sqrt(o.products[row][row]*o.products[column][column])
			for k, x := range factor[j][:j] {
				rest -= factor[i][k] * x
			}
			if j == i {
				factor[i][i] = math.Sqrt(rest + slack)
				o.inverse[i] = float32(1 / factor[i][i])
				break
			}
			factor[i][j] = rest / factor[j][j]
			o.lower[i] = append(o.lower[i], Input{uint32(column), float32(-factor[i][j])})
			o.upper[j] = append(o.upper[j], Input{uint32(row), float32(-factor[i][j])})
		}
	}
}

// remove divides steps by the correlations, by substituting forward and then back.
func (o *overlap) remove(steps []Layer) {
	solved := Net{In: steps} // feeding it a row of the factor sums up the steps that are solved
	solve := func(i int, known []Input) {
		sum := steps[o.rows[i]]
		solved.Feed(&sum, known)
		steps[o.rows[i]] = Layer{}
		steps[o.rows[i]].Add(&sum, o.inverse[i])
	}
	for i := range o.rows {
		solve(i, o.lower[i])
	}
	for i := len(o.rows) - 1; i >= 0; i-- {
		solve(i, o.upper[i])
	}
}
