package bot_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

// movePositions returns the mover's view at every move of some matches between normal players.
func movePositions(b *testing.B, mode engine.Mode) (views []engine.View) {
	b.Helper()
	for seed := range 5 {
		match, rng := engine.NewMatch(mode), bottest.Rand(seed)
		for table := match.View(engine.NoSeat); table.Phase != engine.PhaseOver; table = match.View(engine.NoSeat) {
			v := match.View(table.Waiting.First())
			if v.Phase == engine.PhaseMove {
				views = append(views, v)
			}
			a, _ := bot.Choose(bot.Normal, &v, rng, 1)
			if err := match.Apply(v.You, a); err != nil {
				b.Fatal(err)
			}
		}
	}
	bottest.Rand(0).Shuffle(len(views), func(i, j int) { views[i], views[j] = views[j], views[i] })
	return views
}

func benchmarkViews(b *testing.B, think func(*engine.View)) {
	b.Helper()
	for _, mode := range []engine.Mode{engine.Duel, engine.Pairs} {
		b.Run(mode.String(), func(b *testing.B) {
			views := movePositions(b, mode)
			var worst time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				think(&views[i%len(views)])
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1000, "ms/worst")
		})
	}
}

func BenchmarkMove(b *testing.B) {
	rng := bottest.Rand(1)
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			benchmarkViews(b, func(v *engine.View) { bot.Choose(level, v, rng, 1) })
		})
	}
}

func BenchmarkOdds(b *testing.B) { benchmarkViews(b, func(v *engine.View) { bot.Odds(v) }) }

func BenchmarkChances(b *testing.B) {
	rng := bottest.Rand(1)
	benchmarkViews(b, func(v *engine.View) { bot.Chances(v, rng, 1) })
}

// BenchmarkEnginePlayout times one action of random duels, with listing the legal ones.
func BenchmarkEnginePlayout(b *testing.B) {
	start, rng := engine.NewState(engine.Duel), bottest.Rand(1)
	for seat := range engine.Duel.Seats().All() {
		if err := start.Apply(seat, engine.Action{Verb: engine.Setup, Formation: bot.Formation(rng)}); err != nil {
			b.Fatal(err)
		}
	}
	state, legal := start, make([]engine.Action, 0, 6*engine.FiguresPerSeat)
	b.ReportAllocs()
	for b.Loop() {
		seat := state.Waiting().First()
		legal = state.Legal(seat, legal[:0])
		if err := state.Apply(seat, legal[rng.IntN(len(legal))]); err != nil {
			b.Fatal(err)
		}
		if state.Phase() == engine.PhaseOver {
			state = start
		}
	}
}
