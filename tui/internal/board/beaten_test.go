package board

import (
	"math/rand/v2"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

func TestTheLastStandIsThePositionBeforeTheLastAction(t *testing.T) {
	rng, won := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 200 {
		match := engine.NewMatch(engine.Modes()[i%4])
		var before, now engine.View
		for now = match.Revealed(engine.NoSeat); now.Phase != engine.PhaseOver; now = match.Revealed(engine.NoSeat) {
			v := match.View(now.Waiting.First())
			a, _ := bot.Choose(bot.Easy, &v, rng, 1)
			if before = now; match.Apply(v.You, a) != nil {
				t.Fatal(a)
			}
		}
		items, seat := lastStand(&now)
		for stone := range engine.NoStone {
			var want engine.Item
			if f := before.At(stone); now.Result == engine.Won && f.Seat() == (before.Alive&^now.Alive).First() {
				want, won = before.Figures[f].Item, won+1
			}
			if blownUp := want == engine.Captain && items[stone] == engine.NoItem; items[stone] != want && !blownUp {
				t.Fatalf("match %d: %s's %q on %s, want %q", i, seat, items[stone], stone, want)
			}
		}
	}
	if won == 0 {
		t.Fatal("no match was won")
	}
}
