// Command miner remakes the puzzles that the server embeds. It finds them in
// duels that the computer plays against itself.
package main

import (
	"errors"
	"os"

	"github.com/alecthomas/kong"
)

const description = `Plays seeded duels, and prints the best puzzles in them, in the form of engine/puzzle/puzzles.txt.`

type options struct {
	Seed  uint64 `default:"1" help:"The same seed finds the same puzzles."`
	Duels int    `default:"90000" help:"How many duels to search."`
}

func (o *options) Validate() error {
	if o.Duels < 1 {
		return errors.New("--duels must be at least 1")
	}
	return nil
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("miner"), kong.Description(description)).FatalIfErrorf(mine(os.Stdout, o.Seed, o.Duels))
}
