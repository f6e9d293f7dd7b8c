package model_test

import (
	"math"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

const opening = "red setup RPSRDCPS, blue setup RPSRCDPS, red throw paper, blue throw rock"

func random(net *neural.Net) *neural.Net {
	net.Randomize(bottest.Rand(1))
	return net
}

// read returns a match's state, and its table by a network that knows nothing.
func read(match *engine.Match) (*engine.State, *reading.Table) {
	v, state := match.View(engine.NoSeat), bottest.Truth(match)
	return &state, reading.Read(reading.NewReader(reading.NewNet()), &v)
}

// decisions calls check with every third move and every settle of a wild match in each mode.
func decisions(t *testing.T, check func(v *engine.View, s *engine.State, table *reading.Table)) {
	t.Helper()
	for _, mode := range engine.Modes() {
		for match := range bottest.Brawl(t, mode, 1) {
			v := match.View(match.View(engine.NoSeat).Waiting.First())
			if v.Phase == engine.PhaseSettle || v.Phase == engine.PhaseMove && v.Seq%3 == 0 {
				s, table := read(match)
				check(&v, s, table)
			}
		}
	}
}

func TestThePolicyRatesTheLegalActionsByItsOwnItemsAlone(t *testing.T) {
	var c, blind model.Choice
	net := random(model.NewPolicy())
	decisions(t, func(v *engine.View, s *engine.State, table *reading.Table) {
		var own [engine.MaxSeats]engine.Formation
		for place := range own[v.You] {
			own[v.You][place] = s.Item(v.You.Figure(place))
		}
		dealt := v.Imagine(own)
		c.Rate(net, s, table)
		blind.Rate(net, &dealt, table)
		legal := slices.DeleteFunc(v.Legal, func(a engine.Action) bool {
			return a.Verb == engine.Settle && a.Item == v.Clash.Winner().Item
		})
		for i, o := range c.Options {
			if !slices.Contains(legal, o.Action) || len(c.Options) != len(legal) || o.Score != blind.Options[i].Score {
				t.Fatalf("%s, action %d: %q scores %v, and %v without the others' items; legal are %q", v.Mode, v.Seq, o.Action, o.Score, blind.Options[i].Score, legal)
			}
		}
	})
}

func TestAGainMakesAMoveLikelierAndALossRarer(t *testing.T) {
	state, table := read(bottest.Script(t, engine.Duel, opening))
	// timesDrawn is out of 1,000, once the first option has always brought the gain.
	timesDrawn := func(gain float64) (times int) {
		var c model.Choice
		net, rng := random(model.NewPolicy()), bottest.Rand(1)
		adam := neural.NewAdam(net)
		gradient := adam.NewGradient()
		for range 30 {
			c.Rate(net, state, table)
			c.Learn(gradient, 0, gain, 0)
			adam.Step(0.003)
		}
		for range 1000 {
			if c.Draw(1, rng) == 0 {
				times++
			}
		}
		return times
	}
	if lost, idle, gained := timesDrawn(-1), timesDrawn(0), timesDrawn(1); 3*lost >= idle || gained <= 3*idle {
		t.Errorf("it is drawn %d times after losses, %d after nothing and %d after gains", lost, idle, gained)
	}
}

func TestTheSidesStillInAndADrawShareAllTheChances(t *testing.T) {
	var e model.Estimate
	net := random(model.NewValue())
	decisions(t, func(v *engine.View, s *engine.State, table *reading.Table) {
		e.Evaluate(net, s, table, v.Alive)
		sum := e.Worth(v.Mode.Side(engine.Red), 1) - e.Outcome[engine.Red]
		for seat := range engine.NoSeat {
			leads := v.Mode.Seats().Has(seat) && v.Mode.Side(seat).First() == seat && v.Mode.Side(seat)&v.Alive != 0
			if sum += e.Outcome[seat]; e.Outcome[seat] > 0 != leads {
				t.Fatalf("%s, action %d: %s has %v", v.Mode, v.Seq, seat, e.Outcome[seat])
			}
		}
		if whole := math.Abs(sum-1) < 1e-9; !whole {
			t.Fatalf("%s, action %d: %v adds up to %v", v.Mode, v.Seq, e.Outcome, sum)
		}
	})
}

func TestAnOutcomeIsLearned(t *testing.T) {
	var e model.Estimate
	state, table := read(bottest.Script(t, engine.Duel, opening))
	net, target := random(model.NewValue()), model.Outcome{0.2, 0.7, 0, 0, 0.1}
	adam := neural.NewAdam(net)
	gradient := adam.NewGradient()
	for range 100 {
		e.Evaluate(net, state, table, state.Alive())
		e.Learn(gradient, &target)
		adam.Step(0.0005)
	}
	for i, got := range e.Outcome {
		if near := math.Abs(got-target[i]) < 0.03; !near {
			t.Errorf("outcome %d has %.2f, not %.2f", i, got, target[i])
		}
	}
}
