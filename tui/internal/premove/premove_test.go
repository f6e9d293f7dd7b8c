package premove_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/premove"
)

// One player enters a random move ahead whenever they can, in random matches.
func TestADueMoveIsLegalAndMeetsWhatWasThere(t *testing.T) {
	outcomes := map[premove.Outcome]int{}
	for seed := range uint64(60) {
		rng, mode := rand.New(rand.NewPCG(seed, 1)), engine.Modes()[seed%4]
		match := engine.NewMatch(mode)
		for seat := range mode.Seats().All() {
			apply(t, &match, seat, engine.Action{Verb: engine.Setup, Formation: bot.Formation(rng)})
		}
		var waiting premove.Premove
		var entered engine.View
		for v := match.View(engine.Red); v.Phase != engine.PhaseOver; v = match.View(engine.Red) {
			if waiting.Waits() && waiting.In(&v) != premove.Waits {
				outcome, to := waiting.In(&v), waiting.Action.To
				if outcome == premove.Due && (!slices.Contains(v.Legal, waiting.Action) || v.At(to) != entered.At(to) || v.Quiet <= entered.Quiet) {
					t.Fatalf("seed %d: %s is due after %v", seed, waiting.Action, v.Events[len(entered.Events):])
				}
				outcomes[outcome]++
				waiting = premove.Premove{}
			}
			if moves := premove.Moves(&v); len(moves) > 0 && !waiting.Waits() {
				waiting, _ = premove.Enter(&v, moves[rng.IntN(len(moves))])
				entered = v
			}
			legal := match.View(v.Waiting.First()).Legal
			apply(t, &match, v.Waiting.First(), legal[rng.IntN(len(legal))])
		}
	}
	if outcomes[premove.Due] == 0 || outcomes[premove.Clash] == 0 || outcomes[premove.TileChanged] == 0 {
		t.Errorf("the outcomes were %v", outcomes)
	}
}

func apply(t *testing.T, match *engine.Match, seat engine.Seat, a engine.Action) {
	t.Helper()
	if err := match.Apply(seat, a); err != nil {
		t.Fatal(err)
	}
}
