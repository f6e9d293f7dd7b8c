package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/internal/solve"
	"tsuefa/engine/puzzle/internal/catalog"
	"tsuefa/engine/record"
)

// quotas is the most puzzles to keep, by their length in moves.
var quotas = [solve.MaxMoves + 1]int{1: 120, 2: 440, 3: 440, 4: 100}

// longestDuel, in actions, keeps the records short.
const longestDuel = 200

// candidate is a position with exactly one fastest win.
type candidate struct {
	catalog.Entry
	duel     int
	shape    string
	interest int
}

// mine plays that many duels, and writes the best of their puzzles in the form
// that package puzzle embeds. The same seed writes the same puzzles.
func mine(w io.Writer, seed uint64, duels int) error {
	var candidates []candidate
	for duel := range duels {
		found, err := mineDuel(seed, duel)
		if err != nil {
			return fmt.Errorf("duel %d: %w", duel, err)
		}
		candidates = append(candidates, found...)
	}
	text := fmt.Appendf(nil, "# Made by: go run ./engine/puzzle/internal/miner --seed %d --duels %d\n", seed, duels)
	for _, f := range choose(candidates) {
		text = fmt.Appendln(text, f.Entry)
	}
	_, err := w.Write(text)
	return err
}

func mineDuel(seed uint64, duel int) (candidates []candidate, err error) {
	rng, match := rand.New(rand.NewPCG(seed, uint64(duel))), engine.NewMatch(engine.Duel)
	var plays []record.Play
	var solver solve.Solver
	for len(plays) < longestDuel {
		// Where both owe an action, red's comes first, as the catalog expects.
		v := match.View(match.View(engine.NoSeat).Waiting.First())
		a, owed := bot.Choose(bot.Normal, &v, rng, 1)
		if !owed || a.Verb == engine.Draw {
			break
		}
		if t, ok := examine(&solver, &v); ok {
			entry := catalog.NewEntry(plays, record.Play{Seat: v.You, Action: t.answer}, t.moves, t.difficulty())
			candidates = append(candidates, candidate{entry, duel, shape(&v, t.answer), t.interest()})
		}
		if err := match.Apply(v.You, a); err != nil {
			return nil, err
		}
		plays = append(plays, record.Play{Seat: v.You, Action: a})
	}
	return candidates, nil
}

// choose fills the quotas with the most interesting candidates, the rare long ones first. No two share a duel, a shape
// or an ID. They come in the order of their IDs.
func choose(candidates []candidate) (chosen []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(b.Moves-a.Moves, b.interest-a.interest) })
	room, duels, shapes, ids := quotas, map[int]bool{}, map[string]bool{}, map[string]bool{}
	for _, f := range candidates {
		if room[f.Moves] > 0 && !duels[f.duel] && !shapes[f.shape] && !ids[f.ID] {
			room[f.Moves]--
			duels[f.duel], shapes[f.shape], ids[f.ID] = true, true, true
			chosen = append(chosen, f)
		}
	}
	slices.SortFunc(chosen, func(a, b candidate) int { return cmp.Compare(a.ID, b.ID) })
	return chosen
}
