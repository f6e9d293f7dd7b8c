package belief

import "math"

// Habits is how a seat has played so far.
type Habits struct {
	attacks      rate    // of the turns on which it stood next to a foe
	swaps        rate    // of its possible swaps that a later clash showed up
	rushEvidence float64 // the evidence, as a logarithm, that it rushes
}

// Attack estimates how often the seat attacks when it stands next to a foe.
func (h Habits) Attack() float64 { return h.attacks.estimate(0.6, 2) }

// Swap estimates how often the seat's winner takes another item when it can.
func (h Habits) Swap() float64 { return h.swaps.estimate(0.5, 1.5) }

// Rush returns the probability that the seat simply runs at the nearest
// foe, and attacks whatever that is.
func (h Habits) Rush() float64 { return 1 / (1 + 2*math.Exp(-h.rushEvidence)) }

// noteAction updates the evidence that the seat rushes. One careful action outweighs many that press forward. The
// bounds let the estimate follow a player who changes style.
func (h *Habits) noteAction(pressing bool) {
	if pressing {
		h.rushEvidence = min(h.rushEvidence+0.5, 4)
	} else {
		h.rushEvidence = max(h.rushEvidence-2.5, -6)
	}
}

type rate struct{ hits, tries int }

func (r *rate) count(hit bool) {
	r.tries++
	if hit {
		r.hits++
	}
}

// estimate starts from the usual rate, trusted as much as that many tries.
func (r rate) estimate(usual, trust float64) float64 {
	return (float64(r.hits) + usual*trust) / (float64(r.tries) + trust)
}
