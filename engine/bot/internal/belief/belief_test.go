package belief

import (
	"math"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/bottest"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func TestNeverRulesOutTheTruth(t *testing.T) {
	for _, mode := range engine.Modes() {
		for seed := range 12 {
			for match := range bottest.Brawl(t, mode, seed) {
				v, truth := match.View(engine.NoSeat), match.Revealed(engine.NoSeat)
				for f, odds := range Read(&v).Odds {
					figure, sum := truth.Figures[f], odds.Fighter()+odds[engine.Dynamite]+odds[engine.Captain]
					if standing := figure.Stone != engine.NoStone; standing && (odds[figure.Item] <= 0 || !near(sum, 1, 1e-9)) || !standing && sum != 0 {
						t.Fatalf("%s, seed %d, action %d: %+v has odds %v", mode, seed, v.Seq, figure, odds)
					}
				}
			}
		}
	}
}

func TestDealsAreWholeAndFollowTheOdds(t *testing.T) {
	const deals = 2000
	rng := bottest.Rand(1)
	for match := range bottest.Brawl(t, engine.Pairs, 3) {
		v := match.View(engine.Red)
		if v.Seq%20 != 19 {
			continue
		}
		b := Read(&v)
		var dealt [engine.MaxFigures]Odds
		for range deals {
			for seat := range v.Alive.All() {
				deal := b.DealSeat(seat, rng)
				if _, err := engine.ParseFormation(deal.String()); err != nil {
					t.Fatalf("action %d: %s was dealt %s", v.Seq, seat, deal)
				}
				for place, item := range deal {
					dealt[seat.Figure(place)][item] += 1.0 / deals
				}
			}
		}
		for f, odds := range b.Odds {
			for item, want := range odds {
				if v.Figures[f].Stone != engine.NoStone && !near(dealt[f][item], want, 0.05*math.Ceil(want)) {
					t.Fatalf("action %d: figure %d was dealt %v at odds of %v", v.Seq, f, dealt[f], odds)
				}
			}
		}
	}
}

func TestUnseenOddsMatchCountingEveryFormation(t *testing.T) {
	var c Likelihoods
	rng := bottest.Rand(1)
	for place := range c {
		for item := engine.Rock; item <= engine.Captain; item++ {
			c[place][item] = rng.Float64()
		}
	}
	var want, got Likelihoods
	var count func(f engine.Formation, place int, left engine.Tally, weight float64)
	total, formations := 0.0, 0
	count = func(f engine.Formation, place int, left engine.Tally, weight float64) {
		if place == len(f) {
			for place, item := range f {
				want[place][item] += weight
			}
			total, formations = total+weight, formations+1
		}
		for item, n := range left {
			if rest := left; n > 0 {
				f[place], rest[item] = engine.Item(item), n-1
				count(f, place+1, rest, weight*c[place][item])
			}
		}
	}
	count(engine.Formation{}, 0, fullTally, 1)
	if formations != 5040 {
		t.Fatalf("counted %d formations", formations)
	}
	new(unseen).weigh(new(seen), &c, got[:])
	for place := range want {
		for item, weight := range want[place] {
			if !near(got[place][item], weight/total, 1e-12) {
				t.Errorf("place %d, item %d: got %v, want %v", place, item, got[place][item], weight/total)
			}
		}
	}
}

const duel = `red setup RPSRDCPS, blue setup RPSRDCPS, red throw paper, blue throw rock,`

func oddsAt(t *testing.T, script, stone string) Odds {
	t.Helper()
	v := bottest.Script(t, engine.Duel, script).View(engine.NoSeat)
	s, err := engine.ParseStone(stone)
	if err != nil {
		t.Fatal(err)
	}
	return Read(&v).Odds[v.At(s)]
}

func TestSwapsAreLimitedToTheFallen(t *testing.T) {
	// Red's paper takes a rock, and then falls to scissors.
	script := duel + `red move c4 d4, blue move g4 f4, red move d4 e4, blue move g5 f5, red move e4 f4, red settle advance`
	if odds := oddsAt(t, script, "f4"); odds != Sure(engine.Paper) {
		t.Errorf("a winner with nobody fallen: %v", odds)
	}
	odds := oddsAt(t, script+`, blue move f5 f4, blue settle stay`, "f5")
	if !near(odds[engine.Rock]+odds[engine.Scissors], 1, 1e-9) || odds[engine.Rock] == 0 || odds[engine.Scissors] == 0 {
		t.Errorf("scissors that may have become the fallen rock: %v", odds)
	}
}

func TestMovesAreLikelihoods(t *testing.T) {
	approach := duel + `red move c3 d3, blue move g4 f4, red move c6 d7, blue move f4 e4,`
	before := oddsAt(t, approach, "d3")[engine.Captain]
	if fled := oddsAt(t, approach+`red move d3 c2`, "c2")[engine.Captain]; fled <= before {
		t.Errorf("running away took the odds of the captain from %v to %v", before, fled)
	}
	if stood := oddsAt(t, approach+`red move d7 c6`, "d3")[engine.Captain]; stood >= before {
		t.Errorf("standing next to a foe took the odds of the captain from %v to %v", before, stood)
	}
}

func TestASkipShowsUpTheDynamite(t *testing.T) {
	w := NewWatcher(engine.Pairs)
	home := engine.Pairs.Home(engine.Red)
	w.put(engine.Blue.Figure(0), engine.Pairs.Home(engine.Blue)[0], home[0].Neighbours()[engine.NorthEast])
	w.See(&engine.Event{Kind: engine.EventSkip, Seat: engine.Red})
	w.See(&engine.Event{Kind: engine.EventMove, Seat: engine.Red, Figure: engine.Red.Figure(3), From: home[3], To: home[3].Neighbours()[engine.East]})
	w.Weigh(engine.Red, Likelihoods{neutral, neutral, neutral, neutral, neutral, neutral, neutral, neutral})
	if odds := w.Odds[engine.Red.Figure(0)]; odds[engine.Dynamite] < 0.999 {
		t.Errorf("a move after its skip, a figure next to a foe has the odds %v", odds)
	}
}
