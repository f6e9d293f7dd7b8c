// Command arena plays seeded matches between computer players and baselines,
// and prints the scores as a Markdown table.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"tsuefa/engine"
)

const description = `Plays seeded matches, with seats rotated, and prints each pairing's score.

A pairing is MODE:PLAYER:OPPONENT, such as duel:hard:rusher. The player takes one side, and the opponent every other.
The modes are duel, ffa3, ffa4 and pairs. The players are easy, normal, hard, master, random, rusher, turtle and vanguard.`

type arena struct {
	Matches  int      `default:"400" help:"Matches for each pairing."`
	Seed     uint64   `default:"1" help:"The same seed repeats the same matches."`
	Effort   float64  `default:"1" help:"The share of their full search that hard and master use, above 0 and at most 1."`
	Guess    bool     `help:"Also train a guesser on each pairing's matches, and say how often it names a captain after ten moves."`
	Pairings []string `arg:"" optional:"" name:"pairing" default:"duel:hard:rusher,pairs:hard:rusher,duel:hard:turtle,duel:hard:normal,duel:normal:rusher,ffa4:hard:rusher" help:"What to play (default: ${default})."`
}

func main() {
	var a arena
	kong.Parse(&a, kong.Name("arena"), kong.Description(description)).FatalIfErrorf(a.run(os.Stdout))
}

func (a *arena) run(out io.Writer) error {
	pairings, err := a.pairings()
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "| Mode | Player | Against | Score | 95% interval | Won | Drawn | Lost | Moves: median | 95th centile |")
	fmt.Fprintln(out, "|---|---|---|--:|--:|--:|--:|--:|--:|--:|")
	var guesses strings.Builder
	for _, p := range pairings {
		s, err := p.score(a.Seed, a.Matches)
		if err != nil {
			return err
		}
		low, high := s.interval()
		fmt.Fprintf(out, "| %s | %s | %s | %.1f%% | %.1f–%.1f | %d | %d | %d | %d | %d |\n",
			p.mode, p.player.name, p.opponent.name, 100*s.share(), 100*low, 100*high,
			s.wins, s.draws, s.losses, s.lengthPercentile(50), s.lengthPercentile(95))
		if a.Guess {
			printGuesses(&guesses, p.mode, p.player, p.opponent, s.suspectLists)
			printGuesses(&guesses, p.mode, p.opponent, p.player, s.opponentSuspectLists)
		}
	}
	if a.Guess {
		fmt.Fprint(out, "\n| Mode | Captain of | Against | Named | 95% interval | Matches |\n|---|---|---|--:|--:|--:|\n", &guesses)
	}
	return nil
}

func printGuesses(out io.Writer, mode engine.Mode, owner, opponent player, lists []suspectList) {
	if n := float64(len(lists)); n > 0 {
		share := float64(guess(lists)) / n
		low, high := wilson(share, n)
		fmt.Fprintf(out, "| %s | %s | %s | %.1f%% | %.1f–%.1f | %.0f |\n", mode, owner.name, opponent.name, 100*share, 100*low, 100*high, n)
	}
}

// pairings checks all the arguments first, so that a mistake in the last is not found only after the others have
// played.
func (a *arena) pairings() (pairings []pairing, err error) {
	if a.Matches < 1 {
		return nil, errors.New("--matches must be at least 1")
	}
	if inRange := a.Effort > 0 && a.Effort <= 1; !inRange {
		return nil, errors.New("--effort must be above 0 and at most 1")
	}
	for _, word := range a.Pairings {
		p, err := parsePairing(word, a.Effort)
		if err != nil {
			return nil, err
		}
		pairings = append(pairings, p)
	}
	return pairings, nil
}
