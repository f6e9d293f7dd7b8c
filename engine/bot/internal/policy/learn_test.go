package policy_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/reading"
)

func TestAGainMakesAMoveLikelierAndALossRarer(t *testing.T) {
	match := bottest.Script(t, engine.Duel, "red setup RPSRDCPS, blue setup RPSRCDPS, red throw paper, blue throw rock")
	state, blank := bottest.Truth(match), reading.NewNet()
	table := reading.NewTable(reading.NewReader(&blank), engine.Duel)
	// timesDrawn is out of 1,000, once the first option has always brought the gain.
	timesDrawn := func(gain float64) (times int) {
		var c policy.Choice
		net, gradient, rng := policy.NewNet(), policy.NewNet(), bottest.Rand(1)
		net.Randomize(rng)
		adam := neural.NewAdam(&net)
		for range 30 {
			c.Rate(&net, &state, table)
			c.Learn(&gradient, 0, gain, 0)
			adam.Step(&gradient, 0.01)
		}
		for range 1000 {
			if c.Draw(rng) == 0 {
				times++
			}
		}
		return times
	}
	if lost, idle, gained := timesDrawn(-1), timesDrawn(0), timesDrawn(1); 3*lost >= idle || gained <= 3*idle {
		t.Errorf("it is drawn %d times after losses, %d after nothing and %d after gains", lost, idle, gained)
	}
}
