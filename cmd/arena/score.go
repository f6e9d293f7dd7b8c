package main

import (
	"math"
	"slices"

	"tsuefa/engine"
)

// score sums up a pairing's matches, from its player's side.
type score struct {
	wins, draws, losses int
	lengths             []int // moves in each match, by all seats together

	suspectLists, opponentSuspectLists []suspectList // of the player, and of its opponent
}

// add counts a finished match. Being out when the others draw is a loss.
func (s *score) add(end *engine.View, side engine.Seats) {
	switch {
	case end.Winners&side != 0:
		s.wins++
	case end.Result == engine.Drawn && end.Alive&side != 0:
		s.draws++
	default:
		s.losses++
	}
	moves := 0
	for _, e := range end.Events {
		if e.Kind == engine.EventMove || e.Kind == engine.EventClash && e.Clash.Outcome != engine.Tie {
			moves++
		}
	}
	s.lengths = append(s.lengths, moves)
}

// addSuspectLists keeps the suspects of the player in a seat, and those of the opponent in the next seat.
func (s *score) addSuspectLists(end *engine.View, seat engine.Seat) {
	if l, ok := suspectListOf(end, seat); ok {
		s.suspectLists = append(s.suspectLists, l)
	}
	if l, ok := suspectListOf(end, (seat+1)%engine.Seat(end.Mode.Seats().Len())); ok {
		s.opponentSuspectLists = append(s.opponentSuspectLists, l)
	}
}

// share returns the points won, with a draw counting half, as a share of all.
func (s *score) share() float64 {
	return (float64(s.wins) + float64(s.draws)/2) / float64(len(s.lengths))
}

// interval returns Wilson's 95% interval for the share. It holds near 100%,
// and draws only make it err on the wide side.
func (s *score) interval() (low, high float64) { return wilson(s.share(), float64(len(s.lengths))) }

func wilson(p, n float64) (low, high float64) {
	const z = 1.96
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), (centre + spread) / (1 + z*z/n)
}

// lengthPercentile returns the number of moves that this percentage of the matches kept within.
func (s *score) lengthPercentile(percent int) int {
	return slices.Sorted(slices.Values(s.lengths))[(len(s.lengths)*percent+99)/100-1]
}
