package value_test

import (
	"math"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/value"
)

// judge estimates a match's position, read by a network that knows nothing.
func judge(net *neural.Net, match *engine.Match) *value.Estimate {
	v, blank := match.View(engine.NoSeat), reading.NewNet()
	e, state := new(value.Estimate), bottest.Truth(match)
	e.Judge(net, &state, reading.Read(reading.NewReader(&blank), &v, 0), v.Alive)
	return e
}

func randomNet() *neural.Net {
	net := value.NewNet()
	net.Randomize(bottest.Rand(1))
	return &net
}

func TestTheSidesStillInAndADrawShareAllTheChances(t *testing.T) {
	net := randomNet()
	for _, mode := range engine.Modes() {
		for match := range bottest.Brawl(t, mode, 1) {
			v := match.View(engine.NoSeat)
			if v.Phase != engine.PhaseMove || v.Seq%10 != 0 {
				continue
			}
			outcome := judge(net, match).Outcome
			sum := outcome.Worth(mode.Side(engine.Red), 1) - outcome[engine.Red]
			for seat := range engine.NoSeat {
				leads := mode.Seats().Has(seat) && mode.Side(seat).First() == seat && mode.Side(seat)&v.Alive != 0
				if sum += outcome[seat]; outcome[seat] > 0 != leads {
					t.Fatalf("%s, action %d: %s has %v", mode, v.Seq, seat, outcome[seat])
				}
			}
			if whole := math.Abs(sum-1) < 1e-9; !whole {
				t.Fatalf("%s, action %d: %v adds up to %v", mode, v.Seq, outcome, sum)
			}
		}
	}
}

func TestAnOutcomeIsLearned(t *testing.T) {
	match := bottest.Script(t, engine.Duel, "red setup RPSRDCPS, blue setup RPSRCDPS, red throw paper, blue throw rock")
	net, gradient := randomNet(), value.NewNet()
	adam, target := neural.NewAdam(net), value.Outcome{0.2, 0.7, 0, 0, 0.1}
	for range 100 {
		judge(net, match).Learn(&gradient, &target)
		adam.Step(&gradient, 0.002)
	}
	for i, got := range judge(net, match).Outcome {
		if near := math.Abs(got-target[i]) < 0.03; !near {
			t.Errorf("outcome %d has %.2f, not %.2f", i, got, target[i])
		}
	}
}
