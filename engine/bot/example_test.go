package bot_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// A computer player takes a seat's view and returns an action. Here two of them play a duel.
func ExampleChoose() {
	levels := map[engine.Seat]bot.Level{engine.Red: bot.Normal, engine.Blue: bot.Easy}
	match, rng := engine.NewMatch(engine.Duel), rand.New(rand.NewPCG(1, 1))
	table := match.View(engine.NoSeat)
	for ; table.Phase != engine.PhaseOver; table = match.View(engine.NoSeat) {
		seat := table.Waiting.First()
		view := match.View(seat)
		action, _ := bot.Choose(levels[seat], &view, rng, 1)
		if err := match.Apply(seat, action); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(levels[table.Winners.First()], "wins")
	// Output: normal wins
}

// Blue's captain has walked up to a figure of red's.
func ExampleHint() {
	match := after("setup RPSRDCPS", "setup RPSCDRPS", "throw paper", "throw rock", "move c3 d3", "move g4 f4", "move d3 e4")
	view := match.View(engine.Blue)
	advice, _ := bot.Hint(&view, rand.New(rand.NewPCG(1, 1)), 1)
	fmt.Printf("the figure on %s moves (%s)\n", advice.Action.From, advice.Why)
	// Output: the figure on f4 moves (save_captain)
}

// With nobody fallen, red had nothing to swap its winner for.
func ExampleOdds() {
	view := afterTheFirstClash().View(engine.Blue)
	odds := bot.Odds(&view)
	winner, atHome := engine.Red.Figure(1), engine.Red.Figure(5)
	fmt.Printf("the winner is paper: %.0f%%\n", 100*odds[winner][engine.Paper])
	fmt.Println("one at home may be the captain:", odds[atHome][engine.Captain] > 0.05)
	// Output:
	// the winner is paper: 100%
	// one at home may be the captain: true
}

// A replay may show everything. Blue has lost a figure, and is about to win one back.
func ExampleChances() {
	view := afterTheFirstClash().Revealed(engine.NoSeat)
	chances := bot.Chances(&view, rand.New(rand.NewPCG(1, 2)), 1)
	fmt.Println("still open:", chances[engine.Red] > 0.2 && chances[engine.Blue] > 0.2)
	// Output: still open: true
}

func afterTheFirstClash() *engine.Match {
	return after(
		"setup RPSRDCPS", "setup RPSRDCPS", "throw paper", "throw rock",
		"move c4 d4", "move g4 f4", "move d4 e4", "move g5 f5", "move e4 f4", "settle advance",
	)
}

func after(lines ...string) *engine.Match {
	match := engine.NewMatch(engine.Duel)
	for _, line := range lines {
		action, err := engine.ParseAction(line)
		if err == nil {
			err = match.Apply(match.View(engine.NoSeat).Waiting.First(), action)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	return &match
}
