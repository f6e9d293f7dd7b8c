package master

import (
	"math"

	"tsuefa/engine"
)

const (
	// The search corrects the policy and does not replace it, so that play stays as mixed as training left it.
	policyWeight = 0.003 // the chance of winning that a point of the policy's score stands for
	policyPrior  = 0.1   // what a point adds to the sum of the playouts, so that the policy decides while they are few

	// A rare deal, such as one with the captain elsewhere, can reverse a choice. So
	// candidates are taken to differ by this much more, as a sum of squares, than has been seen.
	unseenSpread = 0.1
)

// candidate is an action that the search is trying out.
type candidate struct {
	action engine.Action
	score  float64   // the policy's
	worths []float64 // by deal
	total  float64
	ties   int // counts the playouts in which it was an attack that tied
}

func (c *candidate) add(worth float64) { c.worths, c.total = append(c.worths, worth), c.total+worth }

func (c *candidate) rating() float64 {
	return (c.total+policyPrior*c.score)/float64(len(c.worths)) + policyWeight*c.score
}

// expectedGain returns the chance of winning that would be gained, on average, by learning for sure
// whether the candidate beats the best one. It takes the error in their gap to be normal.
func (c *candidate) expectedGain(best *candidate) float64 {
	deals := float64(len(c.worths))
	meanGap, spread := (best.total-c.total)/deals, unseenSpread
	for i, worth := range c.worths {
		deviation := best.worths[i] - worth - meanGap
		spread += deviation * deviation
	}
	standardError := math.Sqrt(spread) / deals
	z := (best.rating() - c.rating()) / standardError
	return standardError * (math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - z*math.Erfc(z/math.Sqrt2)/2)
}
