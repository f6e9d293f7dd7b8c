package bot_test

import (
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

func TestAShelteredCaptainStandsAtTheBackAndIsHardToGuess(t *testing.T) {
	const tries = 1000
	rng := bottest.Rand(1)
	for _, mode := range engine.Modes() {
		for seat := range mode.Seats().All() {
			var captains, dynamites [engine.FiguresPerSeat]int
			for range tries {
				f := bot.ShelteredFormation(mode, seat, rng)
				if _, err := engine.ParseFormation(f.String()); err != nil || slices.Index(f[:], engine.Captain) < 4 {
					t.Fatalf("%s, %s: formation %s: %v", mode, seat, f, err)
				}
				captains[slices.Index(f[:], engine.Captain)]++
				dynamites[slices.Index(f[:], engine.Dynamite)]++
			}
			if max(slices.Max(captains[:]), slices.Max(dynamites[:])) > tries/2 {
				t.Errorf("%s, %s: by place, the captain stood %v times and the dynamite %v", mode, seat, captains, dynamites)
			}
		}
	}
}

// outEarly reports whether a seat that plays at random among normal computer players is out before its sixth move.
func outEarly(t *testing.T, mode engine.Mode, beginner engine.Seat, seed int) bool {
	m, rng := engine.NewMatch(mode), bottest.Rand(seed)
	for moves := 0; ; {
		table := m.View(engine.NoSeat)
		if !table.Alive.Has(beginner) || table.Phase == engine.PhaseOver {
			return !table.Alive.Has(beginner)
		}
		v := m.View(table.Waiting.First())
		a, _ := bot.Choose(bot.Normal, &v, rng, 1)
		switch {
		case v.You != beginner:
		case v.Phase == engine.PhaseSetup:
			a.Formation = bot.ShelteredFormation(mode, beginner, rng)
		case v.Phase == engine.PhaseMove && moves == 5:
			return false
		case v.Phase == engine.PhaseMove:
			a = v.Legal[rng.IntN(len(v.Legal))]
			moves++
		}
		if err := m.Apply(v.You, a); err != nil {
			t.Fatal(err)
		}
	}
}

// With the captain anywhere in the back row, about 40 of 100 are out by then.
func TestAShelteredBeginnerMostlySurvivesFiveMovesInEverySeat(t *testing.T) {
	const matches = 200
	for seat := range engine.Pairs.Seats().All() {
		out := 0
		for seed := range matches {
			if outEarly(t, engine.Pairs, seat, seed) {
				out++
			}
		}
		if out > matches*3/10 {
			t.Errorf("%s was out in %d of %d matches", seat, out, matches)
		}
	}
}
