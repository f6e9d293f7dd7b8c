package neural

import "math"

const (
	sampleEvery = 4   // steps
	invertEvery = 64  // steps
	sampleDecay = 0.8 // what is left of the earlier samples after each inversion
	damping     = 0.2 // is added to the correlations' diagonal; more of it leaves more of plain Adam
)

// decorrelator measures the correlations between the gradients of a matrix's inputs. Adam alone quickly learns what
// correlated inputs have in common, but hardly what tells them apart. Multiplying its steps by the inverse of the
// correlations evens that out.
type decorrelator struct {
	products [Width]Layer // of the gradient's rows, summed
	inverse  [Width]Layer // of the correlations
}

// see takes in the gradient of a step, counted from 1.
func (o *decorrelator) see(gradient []Layer, step int) {
	if step%sampleEvery == 0 {
		for i := range gradient {
			for j := range i + 1 {
				o.products[i][j] += dot(&gradient[i], &gradient[j])
				o.products[j][i] = o.products[i][j]
			}
		}
	}
	if step%invertEvery == 1 {
		o.invert(len(gradient))
		for i := range o.products {
			o.products[i].add(&o.products[i], sampleDecay-1)
		}
	}
}

// invert uses Gauss-Jordan elimination. The damping keeps every pivot well above zero.
func (o *decorrelator) invert(rows int) {
	var correlations [Width]Layer
	size := func(i int) float32 { return float32(math.Sqrt(float64(o.products[i][i]))) + 1e-6 }
	for i := range rows {
		for j := range rows {
			correlations[i][j] = o.products[i][j] / (size(i) * size(j))
		}
		correlations[i][i], o.inverse[i] = 1+damping, Layer{}
		o.inverse[i][i] = 1
	}
	for pivot := range rows {
		scale := 1/correlations[pivot][pivot] - 1
		correlations[pivot].add(&correlations[pivot], scale)
		o.inverse[pivot].add(&o.inverse[pivot], scale)
		for i := range rows {
			if times := -correlations[i][pivot]; i != pivot {
				correlations[i].add(&correlations[pivot], times)
				o.inverse[i].add(&o.inverse[pivot], times)
			}
		}
	}
}
