package rating

import (
	"math"
	"testing"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func newcomers(n, rank int) Side {
	side := Side{Rank: rank}
	for range n {
		side.Players = append(side.Players, New())
	}
	return side
}

func TestOneDuel(t *testing.T) {
	after := Update([]Side{newcomers(1, 0), newcomers(1, 1)})
	winner, loser := after[0][0], after[1][0]
	if !near(winner.Mu, 27.635231) || !near(loser.Mu, 22.364769) || !near(winner.Sigma, 8.065506) || !near(loser.Sigma, 8.065506) {
		t.Errorf("got %v and %v", winner, loser)
	}
}

func TestPartnersGainAlikeAndWhatTheOthersLose(t *testing.T) {
	after := Update([]Side{newcomers(2, 1), newcomers(2, 0)})
	// The side's variance over c, times one half, shared between two.
	variance := 2 * startSigma * startSigma
	gain := variance / math.Sqrt(2*variance+2*beta*beta) / 4
	if after[1][0] != after[1][1] || !near(after[1][0].Mu, 25+gain) || !near(after[0][1].Mu, 25-gain) {
		t.Errorf("got %v, want a gain of %f", after, gain)
	}
}

func TestAllLosersOfAFreeForAllLoseAlike(t *testing.T) {
	after := Update([]Side{newcomers(1, 1), newcomers(1, 0), newcomers(1, 1), newcomers(1, 1)})
	if after[0][0] != after[2][0] || after[0][0] != after[3][0] || !near(after[1][0].Mu-25, 3*(25-after[0][0].Mu)) || after[1][0].Mu <= 25 {
		t.Errorf("got %v", after)
	}
}

func TestADrawMovesTheWeakerUp(t *testing.T) {
	after := Update([]Side{{Players: []Rating{{30, 5}}}, {Players: []Rating{{20, 5}}}})
	if after[0][0].Mu >= 30 || after[1][0].Mu <= 20 || after[0][0].Sigma >= 5 {
		t.Errorf("got %v", after)
	}
}
