package neural

import "math"

// Flag returns 1 for true and 0 for false, as an input to a network.
func Flag(truth bool) float64 {
	var bit uint8 // an integer is set without a branch
	if truth {
		bit = 1
	}
	return float64(bit)
}

// Squash bounds a count or a sum, to within 2 of zero.
func Squash(x float64) float64 { return x / (1 + math.Abs(x)/2) }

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

// notZero returns 1 or 0, without a branch: one would be mispredicted too often.
func notZero(x float32) uint64 {
	size := math.Float32bits(x) << 1
	return uint64((size | -size) >> 31)
}
