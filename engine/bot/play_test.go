package bot_test

import (
	"math"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

// Duels up to some point, each with a comma to go on from.
const (
	formations = `red setup RPSRDCPS, blue setup RPSRDCPS,`
	redStarts  = `red throw paper, blue throw rock,`
	contact    = formations + redStarts + `red move c3 d3, blue move g4 f4, red move d3 e4,`
	tie        = contact + `blue move f4 e4,`
	// Red's paper has taken a rock, and stands next to blue's scissors on f5.
	paperShown = formations + redStarts + `red move c4 d4, blue move g4 f4, red move d4 e4, blue move g5 f5,
		red move e4 f4, red settle advance,`
	// Red's paper has taken both of blue's rocks.
	paperWinsTwice = formations + redStarts + `red move c4 d4, blue move g4 f4, red move d4 e4, blue move f4 e4, red settle stay,
		red move c6 d7, blue move g7 f7, red move e4 e5, blue move g5 f5, red move d7 c6, blue move f7 f6,
		red move e5 f6, red settle stay,`
	// Red's rock stands next to blue's captain, on f4.
	captainMet = `red setup RPSRDCPS, blue setup RPSCDRPS,` + redStarts + `red move c3 d3, blue move g4 f4, red move d3 e4,`

	fourFormations = `red setup RPSRDCPS, blue setup RPSRDCPS, yellow setup RPSRDCPS, green setup RPSRDCPS,`
)

// tally counts a level's answers to one position over many seeds.
func tally(t *testing.T, level bot.Level, script string, seeds int) map[engine.Action]int {
	t.Helper()
	match := bottest.Script(t, engine.Duel, script)
	v, counts := match.View(match.View(engine.NoSeat).Waiting.First()), map[engine.Action]int{}
	for seed := range seeds {
		a, _ := bot.Choose(level, &v, bottest.Rand(seed), 0.1)
		counts[a]++
	}
	return counts
}

func action(t *testing.T, line string) engine.Action {
	t.Helper()
	a, err := engine.ParseAction(line)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// The policy is in no hurry here: the paper cannot get away.
func TestAFigureJustShownIsTaken(t *testing.T) {
	for _, level := range []bot.Level{bot.Easy, bot.Normal} {
		if counts := tally(t, level, paperShown, 10); counts[action(t, "move f5 f4")] < 8 {
			t.Errorf("%s played %v", level, counts)
		}
	}
}

func TestAllMoveAThreatenedCaptain(t *testing.T) {
	for _, level := range levels {
		counts, flights := tally(t, level, captainMet, 10), 0
		for a, count := range counts {
			if a.From.String() == "f4" && a.To.Distance(action(t, "move e4 e4").To) >= 2 {
				flights += count
			}
		}
		if flights < 7 { // a flight gives the captain away, so Master now and then offers the foe another target instead
			t.Errorf("%s played %v", level, counts)
		}
	}
}

func TestOnlyEasyForgets(t *testing.T) {
	later := paperShown + `blue move g7 g8, red move c6 d7, blue move g8 g7, red move d7 c6,`
	take := action(t, "move f5 f4")
	if easy, normal := tally(t, bot.Easy, later, 40)[take], tally(t, bot.Normal, later, 40)[take]; easy > 25 || normal < 38 {
		t.Errorf("of 40 times, easy took the paper %d and normal %d", easy, normal)
	}
}

// The policy has a test of its own, as it finds a swap plainly better here.
func TestSwapsAndPretencesAreMixed(t *testing.T) {
	for _, level := range []bot.Level{bot.Easy, bot.Normal} {
		swaps := 0
		for a, count := range tally(t, level, paperShown+`blue move f5 f4`, 40) {
			if a.Item != engine.NoItem {
				swaps += count
			}
		}
		if swaps < 4 || swaps > 36 {
			t.Errorf("%s swapped %d times of 40", level, swaps)
		}
	}
}

func TestHintsGiveTheReason(t *testing.T) {
	for script, want := range map[string]string{
		"":                   "formation",
		tie:                  "throw",
		captainNearlyTrapped: "block",
		captainMet:           "save_captain",
	} {
		match := bottest.Script(t, engine.Duel, script)
		v := match.View(match.View(engine.NoSeat).Waiting.First())
		if advice, _ := bot.Hint(&v, bottest.Rand(1), 0.3); advice.Why.String() != want {
			t.Errorf("after %q: %q because of %s, want %s", script, advice.Action, advice.Why, want)
		}
	}
}

func TestChancesSeeALead(t *testing.T) {
	chance := func(script string) float64 {
		v := bottest.Script(t, engine.Duel, script).Revealed(engine.NoSeat)
		return bot.Chances(&v, bottest.Rand(1), 1)[engine.Red]
	}
	if even, ahead := chance(formations+redStarts), chance(paperWinsTwice); math.Abs(even-0.5) > 0.1 || ahead < even+0.05 {
		t.Errorf("red has %v at the start, and %v two figures ahead", even, ahead)
	}
}

// Easy's matches are the likeliest to run out of fighters.
func TestDrawsWhenNoFightersAreLeft(t *testing.T) {
	agreed := 0
	for seed := range 150 {
		match, rng := engine.NewMatch(engine.Duel), bottest.Rand(seed)
		for table := match.Revealed(engine.NoSeat); table.Phase != engine.PhaseOver; table = match.Revealed(engine.NoSeat) {
			v := match.View(table.Waiting.First())
			a, _ := bot.Choose(bot.Easy, &v, rng, 1)
			if a.Verb == engine.Draw {
				checkOffer(t, match, &table, v.You)
				agreed++
			} else if v.Phase == engine.PhaseMove && v.Offers == 0 && onlyCaptains(&table) {
				t.Fatalf("seed %d: two lone captains play on", seed)
			}
			if err := match.Apply(v.You, a); err != nil {
				t.Fatal(err)
			}
		}
	}
	if agreed == 0 {
		t.Error("no draw was offered")
	}
}

func onlyCaptains(table *engine.View) bool {
	return table.Fallen[engine.Red].Len()+table.Fallen[engine.Blue].Len() == 2*(engine.FiguresPerSeat-1)
}

func hasFighters(table *engine.View, seat engine.Seat) bool {
	fallen := table.Fallen[seat]
	return fallen[engine.Rock]+fallen[engine.Paper]+fallen[engine.Scissors] < 6
}

// checkOffer has every level make the offer, and answer it.
func checkOffer(t *testing.T, match engine.Match, table *engine.View, seat engine.Seat) {
	t.Helper()
	offering := match.View(seat)
	if err := match.Apply(seat, engine.Action{Verb: engine.Draw}); err != nil || hasFighters(table, seat) {
		t.Fatalf("%s offered a draw with %v fallen: %v", seat, table.Fallen[seat], err)
	}
	for _, level := range levels {
		if a, _ := bot.Choose(level, &offering, bottest.Rand(1), hurried); a.Verb != engine.Draw {
			t.Errorf("%s played on with %q", level, a)
		}
		if v := match.View(1 - seat); v.Phase != engine.PhaseOver && bot.AcceptsDraw(level, &v) == hasFighters(table, v.You) {
			t.Errorf("%s gave the wrong answer with %v fallen", level, table.Fallen[v.You])
		}
	}
}

func TestNoDrawWhileThereAreFighters(t *testing.T) {
	v := bottest.Script(t, engine.Duel, contact+`red draw`).View(engine.Blue)
	for _, level := range levels {
		if bot.AcceptsDraw(level, &v) {
			t.Errorf("%s accepts", level)
		}
	}
}

func TestTheDynamiteBaits(t *testing.T) {
	// Blue's dynamite on g4 is two steps from a figure that has just walked up.
	script := `red setup RPSRDCPS, blue setup RPSDRCPS,` + redStarts + `red move c3 d3, blue move g7 g8, red move d3 e4,`
	baits := 0
	for a, count := range tally(t, bot.Normal, script, 100) {
		if a.From.String() == "g4" {
			baits += count
		}
	}
	if baits == 0 || baits > 80 {
		t.Errorf("the dynamite moved %d times of 100", baits)
	}
}

// Blue's fighter on d3 is two steps from red's captain on b3, which has nowhere to run.
const captainNearlyTrapped = `red setup SDRRPCSP, blue setup PSSRCDRP, red throw rock, blue throw paper,
	blue move g5 f5, red move c3 d4, blue move h5 g5, red move d4 e4, blue move g4 f4, red move e4 f4, blue settle advance,
	blue move e4 d3, red move b2 c2, blue move d3 c3, red move c2 c3, red settle advance, blue move f5 e4, red move c3 d3,
	blue move e4 d3, blue settle advance rock`

func TestMasterBlocksTheWayToItsCaptain(t *testing.T) {
	if counts := tally(t, bot.Master, captainNearlyTrapped, 10); counts[action(t, "move c4 c3")] < 9 {
		t.Errorf("it played %v", counts)
	}
}
