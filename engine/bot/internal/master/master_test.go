package master

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
)

func deciding(phase engine.Phase) bool {
	return phase == engine.PhaseMove || phase == engine.PhaseSettle
}

// glance reads a view without the motives, as a playout does.
func glance(v *engine.View) *reading.Table {
	return reading.Read(reading.NewReader(&Trained().Reading), v, 0)
}

// catchUp shows a table the events after those that it has seen.
func catchUp(table *reading.Table, v *engine.View, seen int) int {
	for ; seen < len(v.Events); seen++ {
		table.See(&v.Events[seen])
	}
	return seen
}

func TestWeightsAreStoredWhole(t *testing.T) {
	if !bytes.Equal(Trained().Encode(), file) {
		t.Error("the weights do not encode to the file that they came from")
	}
	for _, data := range [][]byte{nil, file[1:], append(slices.Clone(file), 0)} {
		if _, err := Decode(data); err == nil {
			t.Errorf("%d bytes of %d were accepted", len(data), len(file))
		}
	}
}

func TestThePolicyRatesTheLegalActionsByItsOwnItemsAlone(t *testing.T) {
	var c, blind policy.Choice
	for _, mode := range engine.Modes() {
		table, seen := glance(&engine.View{Mode: mode}), 0
		for match := range bottest.Brawl(t, mode, 1) {
			s := bottest.Truth(match)
			if !deciding(s.Phase()) {
				continue
			}
			v := match.View(s.Waiting().First())
			seen = catchUp(table, &v, seen)
			dealt, _ := deal(&v, table, bottest.Rand(v.Seq))
			c.Rate(&Trained().Policy, &s, table)
			blind.Rate(&Trained().Policy, &dealt, table)
			legal := slices.DeleteFunc(v.Legal, func(a engine.Action) bool {
				return a.Verb == engine.Settle && a.Item == v.Clash.Winner().Item
			})
			for i, o := range c.Options {
				if !slices.Contains(legal, o.Action) || len(c.Options) != len(legal) || o.Score != blind.Options[i].Score {
					t.Fatalf("%s, action %d: %q scores %v, and %v on another deal; legal are %q", mode, v.Seq, o.Action, o.Score, blind.Options[i].Score, legal)
				}
			}
		}
	}
}

func TestAPlayoutReadsAsARealMatchDoes(t *testing.T) {
	for _, mode := range engine.Modes() {
		var p *position
		table, seen := glance(&engine.View{Mode: mode}), 0
		for match, steps := range bottest.Brawl(t, mode, 2) {
			v, s := match.View(engine.NoSeat), bottest.Truth(match)
			seen = catchUp(table, &v, seen)
			if p != nil && deciding(s.Phase()) && steps[len(steps)-1].Action.Verb == p.state.Phase().Verb() {
				a := steps[len(steps)-1].Action
				p.play(a, 0)
				for stone := range table.Camps.Taken().All() {
					if f := table.At(stone); p.table.Camps != table.Camps || p.table.Odds[f] != table.Odds[f] {
						t.Fatalf("%s, action %d, %q: %s has odds %v, not %v", mode, v.Seq, a, stone, p.table.Odds[f], table.Odds[f])
					}
				}
			}
			if p = nil; deciding(s.Phase()) {
				p = &position{s, *table}
			}
		}
	}
}

func TestTheBeliefNeverRulesOutTheTruth(t *testing.T) {
	for _, mode := range engine.Modes() {
		for match := range bottest.Brawl(t, mode, 3) {
			v, s := match.View(engine.NoSeat), bottest.Truth(match)
			if v.Seq%50 != 25 {
				continue
			}
			table := Read(&v, 1)
			for stone := range table.Camps.Taken().All() {
				odds := table.Odds[s.At(stone)]
				sum := odds.Fighter() + odds[engine.Dynamite] + odds[engine.Captain]
				if sound := odds[s.Item(s.At(stone))] > 0 && math.Abs(sum-1) < 1e-9; !sound {
					t.Fatalf("%s, action %d: the %s on %s has odds %v", mode, v.Seq, s.Item(s.At(stone)), stone, odds)
				}
			}
		}
	}
}

// duel plays the master, in a hurry, as red against a blue that looks one move
// ahead. It calls back at each of red's moves and settles.
func duel(t *testing.T, seed int, each func(match *engine.Match, v *engine.View, a engine.Action)) {
	t.Helper()
	match, rng := engine.NewMatch(engine.Duel), bottest.Rand(seed)
	for table := match.View(engine.NoSeat); table.Phase != engine.PhaseOver; table = match.View(engine.NoSeat) {
		v := match.View(table.Waiting.First())
		var a engine.Action
		switch {
		case v.Phase == engine.PhaseSetup:
			a = engine.Action{Verb: engine.Setup, Formation: Formation(v.Mode, rng)}
		case v.Phase.Verb() == engine.Throw:
			a = v.Legal[rng.IntN(len(v.Legal))]
		case deciding(v.Phase) && v.You == engine.Red:
			a = Best(&v, rng, 0.01)
			each(&match, &v, a)
		case deciding(v.Phase):
			a = tactics.Best(tactics.New(&v, belief.Read(&v)).Rate(nil, tactics.Luck(rng.Uint64()), 0.25))
		}
		if err := match.Apply(v.You, a); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachWayOfReadingBeatsTheOneBefore(t *testing.T) {
	var surprise [3]float64
	for seed := range 16 {
		duel(t, seed, func(match *engine.Match, v *engine.View, _ engine.Action) {
			if v.Seq%4 != 0 {
				return
			}
			s, table := bottest.Truth(match), Read(v, 1)
			for i, b := range []*belief.Belief{belief.Read(v), &glance(v).Belief, &table.Belief} {
				for stone := range table.Camps[engine.Blue].All() {
					surprise[i] -= math.Log(b.Odds[s.At(stone)][s.Item(s.At(stone))])
				}
			}
		})
	}
	if better := surprise[1] < 0.95*surprise[0] && surprise[2] < 0.95*surprise[1]; !better {
		t.Errorf("the rules of thumb, the network and the motives are surprised by %.0f nats", surprise)
	}
}

func TestSwapsAndPretencesAreMixed(t *testing.T) {
	var swaps, chances int
	for seed := range 14 {
		duel(t, seed, func(_ *engine.Match, v *engine.View, a engine.Action) {
			if fallen := v.Fallen[v.You]; a.Verb == engine.Settle && fallen.Len() > int(fallen[v.Clash.Winner().Item]) {
				if chances++; a.Item != engine.NoItem {
					swaps++
				}
			}
		})
	}
	if chances < 20 || 8*swaps < chances || 8*swaps > 7*chances {
		t.Errorf("it swapped %d times of %d", swaps, chances)
	}
}

func TestTheCaptainMayStartAnywhere(t *testing.T) {
	rng := bottest.Rand(1)
	for _, mode := range engine.Modes() {
		var places [engine.FiguresPerSeat]int
		for range 1000 {
			f := Formation(mode, rng)
			places[slices.Index(f[:], engine.Captain)]++
		}
		if front := places[0] + places[1] + places[2] + places[3]; front < 10 || slices.Max(places[:]) > 500 {
			t.Errorf("%s: of 1000 captains, each place has %v", mode, places)
		}
	}
}
