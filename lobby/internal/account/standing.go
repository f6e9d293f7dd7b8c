package account

import (
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/rating"
)

// Standing is how an account has done in one mode.
type Standing struct {
	ladder.Record
	Wins, Draws, Losses int // rated or not
}

// Provisional reports whether the rating rests on too few matches to count.
func (s Standing) Provisional() bool { return s.Rated < rating.ProvisionalMatches }

// Standings are an account's standing in each mode.
type Standings [4]Standing

// NewStandings returns the standings of a new account.
func NewStandings() (all Standings) {
	for mode := range all {
		all[mode].Rating = rating.New()
	}
	return all
}
