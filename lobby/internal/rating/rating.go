// Package rating is Weng and Lin's Plackett-Luce model, known as OpenSkill,
// with one change: a loss never raises a rating.
package rating

import (
	"math"
	"slices"
)

const (
	startMu    = 25.0
	startSigma = startMu / 3
	beta       = startMu / 6
	tau        = startMu / 300 // is added to σ before each match, so that no rating freezes
	kappa      = 1e-4          // keeps σ above zero

	pointsPerMu = 60
)

// ProvisionalMatches is how many rated matches make a rating count.
const ProvisionalMatches = 10

// Rating is a belief about a player's strength: its mean and its deviation.
type Rating struct{ Mu, Sigma float64 }

// New returns the rating of a newcomer.
func New() Rating { return Rating{startMu, startSigma} }

// Points puts μ on the scale that chess players know.
func (r Rating) Points() int { return int(math.Round(pointsPerMu * r.Mu)) }

// Plus returns the rating with so many points more.
func (r Rating) Plus(points int) Rating { return Rating{r.Mu + float64(points)/pointsPerMu, r.Sigma} }

// variance is what the rating enters a match with.
func (r Rating) variance() float64 { return r.Sigma*r.Sigma + tau*tau }

// Side is a team and its place: the lower Rank won, and equal ranks tied.
type Side struct {
	Players []Rating
	Rank    int
}

func (s Side) sum() (mu, variance float64) {
	for _, p := range s.Players {
		mu += p.Mu
		variance += p.variance()
	}
	return mu, variance
}

// Update returns every player's rating after a match, side by side.
func Update(sides []Side) [][]Rating {
	var cSquared float64
	for _, side := range sides {
		_, variance := side.sum()
		cSquared += variance + beta*beta
	}
	c := math.Sqrt(cSquared)

	after := make([][]Rating, len(sides))
	for i, side := range sides {
		_, variance := side.sum()
		omega, delta := gradients(sides, i, c)
		if slices.ContainsFunc(sides, func(other Side) bool { return other.Rank < side.Rank }) {
			// The model takes losers to have tied, and would reward a weak one for that.
			omega = min(omega, 0)
		}
		omega *= variance / c
		delta *= variance / cSquared * math.Sqrt(variance) / c
		for _, p := range side.Players {
			share := p.variance() / variance
			after[i] = append(after[i], Rating{p.Mu + share*omega, math.Sqrt(p.variance() * max(1-share*delta, kappa))})
		}
	}
	return after
}

// gradients sums how surprising side i's place is, over every place down to its own.
func gradients(sides []Side, i int, c float64) (omega, delta float64) {
	strength := func(s Side) float64 {
		mu, _ := s.sum()
		return math.Exp(mu / c)
	}
	for q, placed := range sides {
		if placed.Rank > sides[i].Rank {
			continue
		}
		var field, tied float64
		for _, s := range sides {
			if s.Rank >= placed.Rank {
				field += strength(s)
			}
			if s.Rank == placed.Rank {
				tied++
			}
		}
		p := strength(sides[i]) / field
		if q == i {
			omega += 1 / tied
		}
		omega -= p / tied
		delta += p * (1 - p) / tied
	}
	return omega, delta
}
