package engine_test

import (
	"errors"
	"fmt"
	"log"

	"tsuefa/engine"
)

func act(match *engine.Match, seat engine.Seat, line string) {
	action, err := engine.ParseAction(line)
	if err == nil {
		err = match.Apply(seat, action)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A duel, up to its first clash. An item is its owner's secret until then.
func Example() {
	match := engine.NewMatch(engine.Duel)
	act(&match, engine.Red, "setup RPSRDCPS")
	act(&match, engine.Blue, "setup SSPPRRCD")
	act(&match, engine.Red, "throw rock")
	act(&match, engine.Blue, "throw scissors")
	act(&match, engine.Red, "move c6 d6")
	act(&match, engine.Blue, "move g7 f7")
	act(&match, engine.Red, "move d6 e7")

	figure := engine.Red.Figure(3)
	for _, seat := range []engine.Seat{engine.Red, engine.Blue} {
		known := match.View(seat).Figures[figure]
		fmt.Printf("%s sees %q on %s\n", seat, known.Item, known.Stone)
	}

	act(&match, engine.Blue, "move f7 e7")
	view := match.View(engine.NoSeat)
	fmt.Println(view.Clash.Winner().Item, "beats", view.Clash.Loser().Item)
	fmt.Println(view.Waiting.First(), "is to", view.Phase.Verb())
	// Output:
	// red sees "rock" on e7
	// blue sees "" on e7
	// rock beats scissors
	// red is to settle
}

func ExampleRefusal() {
	match := engine.NewMatch(engine.Duel)
	err := match.Apply(engine.Red, engine.Action{Verb: engine.Throw, Item: engine.Rock})
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		fmt.Println(refusal.Code)
		fmt.Println(refusal)
	}
	// Output:
	// wrong_phase
	// not now: the match is waiting for a setup
}

// A search tries actions on copies of a State, which allocates nothing.
func ExampleState() {
	formation, err := engine.ParseFormation("RPSRDCPS")
	if err != nil {
		log.Fatal(err)
	}
	state := engine.NewState(engine.Duel)
	err = errors.Join(
		state.Apply(engine.Red, engine.Action{Verb: engine.Setup, Formation: formation}),
		state.Apply(engine.Blue, engine.Action{Verb: engine.Setup, Formation: formation}),
		state.Apply(engine.Blue, engine.Action{Verb: engine.Throw, Item: engine.Rock}))
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range state.Legal(engine.Red, nil) {
		if trial := state; trial.Apply(engine.Red, action) == nil {
			fmt.Printf("%s: %s, %s\n", action, trial.Phase(), trial.Waiting().First())
		}
	}
	// Output:
	// throw rock: opening, red
	// throw paper: move, red
	// throw scissors: move, blue
}
