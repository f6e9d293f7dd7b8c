package bot_test

import (
	"encoding/json"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

// A message lacks old offers and tied throws, and which fallen figure has which item.
// So no level may go by those.
func TestAViewMessageGetsTheSameAnswerAsTheServersOwnView(t *testing.T) {
	for _, mode := range engine.Modes() {
		for seed := range 2 {
			for match := range bottest.Brawl(t, mode, seed) {
				own := match.View(match.View(engine.NoSeat).Waiting.First())
				if own.Phase == engine.PhaseMove && own.Seq%5 != 0 {
					continue
				}
				text, _ := json.Marshal(own)
				var read engine.View
				if err := json.Unmarshal(text, &read); err != nil {
					t.Fatalf("%v\n%s", err, text)
				}
				for level := bot.Easy; level <= bot.Master; level++ {
					want, _ := bot.Choose(level, &own, bottest.Rand(own.Seq), 0.001)
					if got, _ := bot.Choose(level, &read, bottest.Rand(own.Seq), 0.001); got != want {
						t.Fatalf("%s answers %q, want %q\n%s", level, got, want, text)
					}
				}
			}
		}
	}
}

func FuzzAMessageIsRefusedOrCanBePlayedFrom(f *testing.F) {
	for _, mode := range engine.Modes() {
		for match := range bottest.Brawl(f, mode, 0) {
			if v := match.View(match.View(engine.NoSeat).Waiting.First()); v.Seq%40 == 3 {
				text, _ := json.Marshal(v)
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(_ *testing.T, text []byte) {
		var v engine.View
		if json.Unmarshal(text, &v) == nil {
			for level := bot.Easy; level <= bot.Master; level++ {
				bot.Choose(level, &v, bottest.Rand(0), 0.001)
			}
		}
	})
}
