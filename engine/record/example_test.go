package record_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

func Example() {
	r, err := record.Read(strings.NewReader(`tsuefa 1
mode duel
red setup RPSRDCPS
blue setup SSPPRRCD
red throw rock
blue throw scissors
red draw
blue draw no # play on
red resign`))
	if err != nil {
		log.Fatal(err)
	}
	for play, match := range r.Replay() {
		fmt.Printf("%-20s %s\n", play, match.View(engine.NoSeat).Phase)
	}
	// Output:
	// red setup RPSRDCPS   setup
	// blue setup SSPPRRCD  opening
	// red throw rock       opening
	// blue throw scissors  move
	// red draw             move
	// blue draw no         move
	// red resign           over
}

func ExampleLineError() {
	r, err := record.Read(strings.NewReader("tsuefa 1\nmode duel\nred setup RPSRDCPS\nred move c3 d4\n"))
	if bad, ok := errors.AsType[*record.LineError](err); ok {
		fmt.Println(bad)
		fmt.Println("before it:", r.Plays)
	}
	// Output:
	// line 4: red cannot move: not now: the match is waiting for a setup
	// before it: [red setup RPSRDCPS]
}

func ExampleRecord_String() {
	r := record.Record{Mode: engine.Duel, Players: [engine.MaxSeats]string{"otter", "heron"}, Clock: "5+3"}
	r.Plays = append(r.Plays, record.Play{Seat: engine.Blue, Action: engine.Action{Verb: engine.Resign, Reason: engine.Away}})
	fmt.Print(r.String())
	// Output:
	// tsuefa 1
	// mode duel
	// layout 1
	// clock 5+3
	// player red otter
	// player blue heron
	// blue resign away
}
