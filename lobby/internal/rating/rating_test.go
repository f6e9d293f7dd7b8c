package rating

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"tsuefa/engine"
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
	if !near(winner.Mu, 27.635389) || !near(loser.Mu, 22.364611) || !near(winner.Sigma, 8.065901) || !near(loser.Sigma, 8.065901) {
		t.Errorf("got %v and %v", winner, loser)
	}
}

func TestPartnersGainAlikeAndWhatTheOthersLose(t *testing.T) {
	after := Update([]Side{newcomers(2, 1), newcomers(2, 0)})
	// The side's variance over c, times one half, shared between two.
	variance := 2 * (startSigma*startSigma + 1.0/144)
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

func TestALongStandingRatingDoesNotFreeze(t *testing.T) {
	players := [2]Rating{New(), New()}
	var change int
	for i := range 5000 {
		after := Update([]Side{{players[:1], i % 2}, {players[1:], 1 - i%2}})
		change = after[1][0].Points() - players[1].Points()
		players = [2]Rating{after[0][0], after[1][0]}
	}
	if change < 5 {
		t.Errorf("a win is worth %d points, at %v", change, players)
	}
}

func TestADrawMovesTheWeakerUp(t *testing.T) {
	after := Update([]Side{{Players: []Rating{{30, 5}}}, {Players: []Rating{{20, 5}}}})
	if after[0][0].Mu >= 30 || after[1][0].Mu <= 20 || after[0][0].Sigma >= 5 {
		t.Errorf("got %v", after)
	}
}

func TestAWeakLoserAmongTheStrongGainsNothing(t *testing.T) {
	weak, strong := []Rating{{1119.0 / 60, 6}}, []Rating{{2114.0 / 60, 3}}
	after := Update([]Side{{weak, 1}, {strong, 0}, {strong, 1}, {strong, 1}})
	if got := after[0][0].Points(); got != 1119 {
		t.Errorf("1119 became %d", got)
	}
}

func TestNoLoserGainsAndNoWinnerLoses(t *testing.T) {
	player := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{rapid.Float64Range(-25, 100).Draw(t, "mu"), rapid.Float64Range(0.01, 10).Draw(t, "sigma")}
	})
	for _, mode := range engine.Modes() {
		t.Run(mode.String(), rapid.MakeCheck(func(t *rapid.T) {
			size := mode.Side(engine.Red).Len()
			sides := make([]Side, mode.Seats().Len()/size)
			winner := rapid.IntRange(0, len(sides)-1).Draw(t, "winner")
			for i := range sides {
				sides[i] = Side{rapid.SliceOfN(player, size, size).Draw(t, "players"), 1}
			}
			sides[winner].Rank = 0
			for i, side := range Update(sides) {
				for j, after := range side {
					change := after.Mu - sides[i].Players[j].Mu
					if right := i == winner && change >= 0 || i != winner && change <= 0; !right || !(after.Sigma > 0) {
						t.Fatalf("side %d: %v became %v", i, sides[i].Players[j], after)
					}
				}
			}
		}))
	}
}
