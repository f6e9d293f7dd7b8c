package belief

// Habits is how a seat has played so far.
type Habits struct {
	attacks  rate // of the turns on which it stood next to a foe
	advances rate // of its steps, those that took a figure nearer to the foes
	swaps    rate // of its possible swaps that a later clash showed up
}

// Attack estimates how often the seat attacks when it stands next to a foe.
func (h Habits) Attack() float64 { return h.attacks.estimate(0.6, 2) }

// Advance estimates how many of the seat's steps go toward its foes.
func (h Habits) Advance() float64 { return h.advances.estimate(0.7, 3) }

// Swap estimates how often the seat's winner takes another item when it can.
func (h Habits) Swap() float64 { return h.swaps.estimate(0.5, 1.5) }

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
