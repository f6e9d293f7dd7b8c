package master

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
)

func deciding(phase engine.Phase) bool {
	return phase == engine.PhaseMove || phase == engine.PhaseSettle
}

// catchUp shows a table the events after those that it has seen.
func catchUp(table *reading.Table, v *engine.View, seen int) int {
	for ; seen < len(v.Events); seen++ {
		table.See(&v.Events[seen])
	}
	return seen
}

func TestWeightsAreStoredWhole(t *testing.T) {
	if !bytes.Equal(Trained().Encode(), weightsFile) {
		t.Error("the weights do not encode to the file that they came from")
	}
	for _, data := range [][]byte{nil, weightsFile[1:], append(slices.Clone(weightsFile), 0)} {
		if _, err := Decode(data); err == nil {
			t.Errorf("%d bytes of %d were accepted", len(data), len(weightsFile))
		}
	}
}

func TestAPlayoutReadsAsARealMatchDoes(t *testing.T) {
	for _, mode := range engine.Modes() {
		var p *Position
		table, seen := Trained().NewTable(mode), 0
		for match, steps := range bottest.Brawl(t, mode, 2) {
			v, s := match.View(engine.NoSeat), bottest.Truth(match)
			seen = catchUp(table, &v, seen)
			if p != nil && deciding(s.Phase()) && steps[len(steps)-1].Action.Verb == p.State.Phase().Verb() {
				a := steps[len(steps)-1].Action
				p.Play(a)
				for stone := range table.Camps.Taken().All() {
					if f := table.At(stone); p.Table.Camps != table.Camps || p.Table.Odds[f] != table.Odds[f] {
						t.Fatalf("%s, action %d, %q: %s has odds %v, not %v", mode, v.Seq, a, stone, p.Table.Odds[f], table.Odds[f])
					}
				}
			}
			if p = nil; deciding(s.Phase()) {
				p = &Position{s, *table}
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
			mind := Trained().Read(&v)
			for stone := range mind.table.Camps.Taken().All() {
				odds := mind.Belief.Odds[s.At(stone)]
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
			a = engine.Action{Verb: engine.Setup, Formation: Trained().Formation(v.Mode, v.You, rng)}
		case v.Phase.Verb() == engine.Throw:
			a = v.Legal[rng.IntN(len(v.Legal))]
		case deciding(v.Phase) && v.You == engine.Red:
			a = Trained().Read(&v).Best(rng, 0.01)
			each(&match, &v, a)
		case deciding(v.Phase):
			a = tactics.Best(tactics.Rate(&v, belief.Read(&v), rng), 0.25, rng)
		}
		if err := match.Apply(v.You, a); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheNetworkReadsBetterThanTheRulesOfThumb(t *testing.T) {
	var surprise [2]float64
	for seed := range 16 {
		duel(t, seed, func(match *engine.Match, v *engine.View, _ engine.Action) {
			s, table := bottest.Truth(match), Trained().Read(v).table
			for i, b := range []*belief.Belief{belief.Read(v), &table.Belief} {
				for stone := range table.Camps[engine.Blue].All() {
					surprise[i] -= math.Log(b.Odds[s.At(stone)][s.Item(s.At(stone))])
				}
			}
		})
	}
	if better := surprise[1] < 0.97*surprise[0]; !better {
		t.Errorf("the rules of thumb and the network are surprised by %.0f nats", surprise)
	}
}

func TestACaptainThatActsLikeAFighterIsStillSuspected(t *testing.T) {
	// Red's captain starts in front and steps forward, and a fighter of the back row runs off.
	v := bottest.Script(t, engine.Duel, `red setup RCSRDPPS, blue setup RPSRDCPS, red throw paper, blue throw rock,
		red move c4 d4, blue move g7 f7, red move c6 d6, blue move g6 f6, red move b2 c2, blue move h7 g7`).View(engine.Blue)
	if odds := Trained().Read(&v).Belief.Odds[engine.Red.Figure(1)][engine.Captain]; odds < 0.025 {
		t.Errorf("the captain has odds of %.3f", odds)
	}
}

func TestOpeningsVary(t *testing.T) {
	const matches = 100
	rng, openings, commonest := bottest.Rand(1), map[[2]engine.Stone]int{}, 0
	for range matches {
		formation := Trained().Formation(engine.Duel, engine.Red, rng)
		v := bottest.Script(t, engine.Duel, "red setup "+formation.String()+", blue setup RPSRDCPS, red throw paper, blue throw rock").View(engine.Red)
		a := Trained().Read(&v).Best(rng, 0.05)
		openings[[2]engine.Stone{a.From, a.To}]++
		commonest = max(commonest, openings[[2]engine.Stone{a.From, a.To}])
	}
	if len(openings) < 4 || commonest > 2*matches/3 {
		t.Errorf("its first moves are %v", openings)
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
		for range 300 {
			f := Trained().Formation(mode, engine.Red, rng)
			places[slices.Index(f[:], engine.Captain)]++
		}
		if front := places[0] + places[1] + places[2] + places[3]; slices.Min(places[:]) == 0 || front < 30 || slices.Max(places[:]) > 120 {
			t.Errorf("%s: of 300 captains, each place has %v", mode, places)
		}
	}
}
