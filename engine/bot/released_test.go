package bot_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

// Easy, Normal and Hard are the yardstick for every published score. The sums
// are of the answers that commit 2ec3080 gives: never remake them from later code.
func TestTheFirstThreeLevelsPlayAsReleased(t *testing.T) {
	for level, want := range map[bot.Level]string{
		bot.Easy:   "1748 answers, 79fbe2bc",
		bot.Normal: "1748 answers, 14b01c0a",
		bot.Hard:   "1748 answers, 965d7dfb",
	} {
		sum, answers := crc32.NewIEEE(), 0
		for _, mode := range engine.Modes() {
			for seed := range 3 {
				rng := bottest.Rand(seed)
				for match := range bottest.Brawl(t, mode, seed) {
					v, effort := match.View(match.View(engine.NoSeat).Waiting.First()), 0.02
					if v.Seq%100 == 20 {
						effort = 1
					}
					a, ok := bot.Choose(level, &v, rng, effort)
					fmt.Fprintln(sum, a, ok, bot.AcceptsDraw(level, &v))
					answers++
				}
			}
		}
		if got := fmt.Sprintf("%d answers, %08x", answers, sum.Sum32()); got != want {
			t.Errorf("%s: got %q, want %q", level, got, want)
		}
	}
}
