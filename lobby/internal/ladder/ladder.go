package ladder

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/rating"
)

// What a rank needs.
const (
	RankMatches   = rating.ProvisionalMatches
	RankOpponents = 3 // different ones, in matches that were fought
)

// Short matches earn their full points until a player holds fullCredit from them. After that each earns less, but
// for a long while still something. Anybody can make accounts and have them resign. So the limit counts all of a
// player's short matches, whoever the opponent was.
const (
	maxCredit  = 300
	fullCredit = 200
	taper      = 5  // past fullCredit, a match earns at most this part of what is left
	repayment  = 20 // of the credit, by each match that is fought
)

// Record is where a player stands in one mode.
type Record struct {
	rating.Rating
	Rated  int // matches
	Credit int // points that they hold from short matches
}

// Outcome is what a match does to one player.
type Outcome struct {
	Record      // afterwards
	Change int  // of the points
	Capped bool // it would have been more, had the match been fought
}

// Rate works out a rated match that was played. standing is the sides that won or
// drew. All others rank equal, so that hiding earns nothing.
func Rate(mode engine.Mode, standing engine.Seats, course Course, before [engine.MaxSeats]Record) (after [engine.MaxSeats]Outcome) {
	var sides []rating.Side
	var seats [][]engine.Seat
	for seat := range mode.Seats().All() {
		if mode.Side(seat).First() != seat {
			continue
		}
		side, members := rating.Side{Rank: 1}, slices.Collect(mode.Side(seat).All())
		if standing.Has(seat) {
			side.Rank = 0
		}
		for _, member := range members {
			side.Players = append(side.Players, before[member].Rating)
		}
		sides, seats = append(sides, side), append(seats, members)
	}
	for i, ratings := range rating.Update(sides) {
		for j, seat := range seats[i] {
			after[seat] = before[seat].moveTo(ratings[j], course)
		}
	}
	return after
}

func (r Record) moveTo(next rating.Rating, course Course) Outcome {
	o := Outcome{Record: Record{Rating: next, Rated: r.Rated + 1}, Change: next.Points() - r.Points()}
	if course == Fought {
		o.Credit = max(0, r.Credit-repayment)
		return o
	}
	if most := max(0, fullCredit-r.Credit) + (maxCredit-max(r.Credit, fullCredit))/taper; o.Change > most {
		o.Mu = r.Plus(most).Mu
		o.Change, o.Capped = o.Points()-r.Points(), true
	}
	o.Credit = max(0, r.Credit+o.Change)
	return o
}

// Without takes back the points that a match gave. It does not restore the rating's deviation.
func (r Record) Without(change int, course Course) Record {
	r.Rating, r.Rated = r.Plus(-change), r.Rated-1
	if course != Fought {
		r.Credit = min(max(0, r.Credit-change), maxCredit)
	}
	return r
}
