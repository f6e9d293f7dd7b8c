// Package bottest makes matches for the computer players' tests.
package bottest

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"tsuefa/engine"
)

// Rand returns a generator that a seed repeats.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Step is an action with the seat that took it.
type Step struct {
	Seat   engine.Seat
	Action engine.Action
}

// Script plays lines such as "red move c3 d4", parted by commas or line ends.
func Script(t testing.TB, mode engine.Mode, script string) *engine.Match {
	t.Helper()
	match := engine.NewMatch(mode)
	for line := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ',' || r == '\n' }) {
		name, words, _ := strings.Cut(strings.TrimSpace(line), " ")
		seat, err := engine.ParseSeat(name)
		if err != nil {
			t.Fatal(line, err)
		}
		action, err := engine.ParseAction(words)
		if err != nil {
			t.Fatal(line, err)
		}
		if err := match.Apply(seat, action); err != nil {
			t.Fatal(line, err)
		}
	}
	return &match
}

// Truth returns the state of a match, with all its secrets.
func Truth(match *engine.Match) engine.State {
	v := match.Revealed(engine.NoSeat)
	var items [engine.MaxSeats]engine.Formation
	for f, figure := range v.Figures {
		items[f/engine.FiguresPerSeat][f%engine.FiguresPerSeat] = figure.Item
	}
	return v.Imagine(items)
}

// Brawl yields a match in every position from the first to the last, with the
// steps that led there. Its players are erratic: they attack often, with the
// captain too, swap at random, and now and then offer a draw or resign.
func Brawl(t testing.TB, mode engine.Mode, seed int) iter.Seq2[*engine.Match, []Step] {
	return func(yield func(*engine.Match, []Step) bool) {
		match, rng := engine.NewMatch(mode), Rand(seed)
		var steps []Step
		for yield(&match, steps) {
			table := match.View(engine.NoSeat)
			if table.Phase == engine.PhaseOver {
				return
			}
			step := erratic(&match, &table, rng)
			if err := match.Apply(step.Seat, step.Action); err != nil {
				t.Fatal(step, err)
			}
			steps = append(steps, step)
		}
	}
}

func erratic(match *engine.Match, table *engine.View, rng *rand.Rand) Step {
	anybody := engine.Seat(rng.IntN(engine.MaxSeats))
	switch roll := rng.IntN(200); {
	case !table.Alive.Has(anybody):
	case roll == 0:
		return Step{anybody, engine.Action{Verb: engine.Resign}}
	case roll < 5 && table.Phase >= engine.PhaseMove && !table.Offers.Has(anybody):
		return Step{anybody, engine.Action{Verb: engine.Draw}}
	}
	v := match.View(table.Waiting.First())
	if v.Phase == engine.PhaseSetup {
		f, _ := engine.ParseFormation("RRPPSSDC")
		rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
		return Step{v.You, engine.Action{Verb: engine.Setup, Formation: f}}
	}
	action := v.Legal[rng.IntN(len(v.Legal))]
	for range 4 {
		if other := v.Legal[rng.IntN(len(v.Legal))]; v.Phase == engine.PhaseMove && preference(&v, other) > preference(&v, action) {
			action = other
		}
	}
	return Step{v.You, action}
}

// preference likes attacks best, and then steps to the centre.
func preference(v *engine.View, move engine.Action) int {
	switch centre := engine.StoneAt(4, 4); {
	case v.Figures[v.At(move.From)].Item == engine.Captain:
		return -1
	case v.At(move.To) != engine.NoFigure:
		return 2
	default:
		return move.From.Distance(centre) - move.To.Distance(centre)
	}
}
