package main

import (
	"math"
	"slices"
)

// The guesser measures how much a player gives away. It learns one weight for
// each cue from the player's own matches, and names the suspect with the highest sum.
const (
	folds        = 5 // each fifth of the matches is guessed with weights fitted to the rest
	fitSteps     = 300
	learningRate = 0.3
)

// suspectList is a seat's figures that may still be its captain, and the one that is.
type suspectList struct {
	suspects []cues
	captain  int
}

// guess returns in how many of the lists the guesser names the captain.
func guess(lists []suspectList) (named int) {
	for fold := range folds {
		from, to := fold*len(lists)/folds, (fold+1)*len(lists)/folds
		weights := fit(slices.Concat(lists[:from], lists[to:]))
		for _, l := range lists[from:to] {
			if odds := l.odds(&weights); slices.Index(odds, slices.Max(odds)) == l.captain {
				named++
			}
		}
	}
	return named
}

// fit finds, by gradient ascent, the weights that make the true captains likeliest.
func fit(lists []suspectList) (weights cues) {
	for range fitSteps {
		before := weights
		for _, l := range lists {
			for i, p := range l.odds(&before) {
				for cue, value := range l.suspects[i] {
					weights[cue] += learningRate * (oneIf(i == l.captain) - p) * value / float64(len(lists))
				}
			}
		}
	}
	return weights
}

func (l suspectList) odds(weights *cues) []float64 {
	odds, total := make([]float64, len(l.suspects)), 0.0
	for i := range l.suspects {
		for cue, value := range l.suspects[i] {
			odds[i] += weights[cue] * value
		}
		odds[i] = math.Exp(odds[i])
		total += odds[i]
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}
