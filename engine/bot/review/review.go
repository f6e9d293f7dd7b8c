// Package review finds the moments that decided a match for one of its players.
// It judges a decision from the player's view at the time and from nothing else,
// so a good move that turned out badly is bad luck, and no mistake.
package review

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

const (
	mostMoments = 3
	closerLooks = 8 // decisions that get a second look
)

// candidate is a decision or a clash that may have been a moment.
type candidate interface {
	weight() float64 // how much it deserves a place, by the first sample
	confirm(*work) (Moment, bool)
}

// Moments returns up to three moments, in the order of the match. The same record
// and seat give the same answer.
//
// One sample of deals says which moments matter most. A second one must confirm
// each of them, and gives its figures.
//
// The work comes in pieces of some milliseconds. Each is handed to run, which may
// wait for a good time to call it, or return an error to give up.
func Moments(r *record.Record, seat engine.Seat, run func(piece func()) error) ([]Moment, error) {
	w := &work{run: run}
	decisions, clashes := follow(w, r, seat)
	for _, d := range decisions {
		d.glance(w)
	}
	sortByWeight(decisions)
	var candidates []candidate
	mistakes := map[int]bool{} // by play
	for _, d := range decisions[:min(len(decisions), closerLooks)] {
		if d.lookCloser(w) {
			candidates, mistakes[d.play] = append(candidates, d), d.loss > 0
		}
	}
	for _, c := range clashes {
		if !mistakes[c.play] && c.lookCloser(w) { // luck does not excuse a reckless attack
			candidates = append(candidates, c)
		}
	}
	sortByWeight(candidates)
	moments := choose(w, candidates)
	if w.err != nil {
		return nil, w.err
	}
	return moments, nil
}

func sortByWeight[S candidate](candidates []S) {
	slices.SortStableFunc(candidates, func(a, b S) int { return cmp.Compare(b.weight(), a.weight()) })
}

// choose keeps the first moments that are confirmed and each say something new. Luck
// teaches nothing, so it gets a second place only if no decision wants it.
func choose(w *work, candidates []candidate) (chosen []Moment) {
	var moreLuck []Moment
	for _, s := range candidates {
		if len(chosen) == mostMoments {
			break
		}
		switch m, ok := s.confirm(w); {
		case !ok:
		case !slices.ContainsFunc(chosen, m.repeats):
			chosen = append(chosen, m)
		case m.lucky():
			moreLuck = append(moreLuck, m)
		}
	}
	for _, m := range moreLuck {
		if len(chosen) < mostMoments-1 && !slices.ContainsFunc(chosen, func(c Moment) bool { return c.Play == m.Play }) {
			chosen = append(chosen, m)
		}
	}
	slices.SortFunc(chosen, func(a, b Moment) int { return a.Play - b.Play })
	return chosen
}

func (m Moment) lucky() bool { return m.Kind == GoodLuck || m.Kind == BadLuck }

func (m Moment) repeats(other Moment) bool {
	const fewTurns = 8 // in plays
	near := max(m.Play-other.Play, other.Play-m.Play) <= fewTurns
	return m.Play == other.Play || m.lucky() && other.lucky() ||
		near && (m.Reason.Why == other.Reason.Why || m.Better == other.Better)
}

// generator depends on nothing but the play, so that a review repeats itself.
func generator(play, use int) *rand.Rand { return rand.New(rand.NewPCG(uint64(play), uint64(use))) }
