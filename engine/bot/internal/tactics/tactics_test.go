package tactics

import (
	"maps"
	"math"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/bottest"
)

// decisions calls check with every move and settle phase of some matches.
func decisions(t *testing.T, check func(v *engine.View)) {
	t.Helper()
	for _, mode := range engine.Modes() {
		for seed := range 4 {
			for match := range bottest.Brawl(t, mode, seed) {
				if v := match.View(match.View(engine.NoSeat).Waiting.First()); v.Phase == engine.PhaseMove || v.Phase == engine.PhaseSettle {
					check(&v)
				}
			}
		}
	}
}

func TestRatesJustTheLegalActions(t *testing.T) {
	decisions(t, func(v *engine.View) {
		want, got := map[engine.Action]bool{}, map[engine.Action]bool{}
		for _, a := range v.Legal {
			if sameItem := a.Verb == engine.Settle && a.Item == v.Clash.Winner().Item; !sameItem {
				want[a] = true
			}
		}
		for _, option := range Rate(v, belief.Read(v), bottest.Rand(1)) {
			got[option.Action] = !math.IsNaN(option.Score) && !math.IsInf(option.Score, 0)
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%s, action %d: rated %v, want %v", v.Mode, v.Seq, got, want)
		}
	})
}

// Blue's opening is red's, turned by half a circle. All the foes look alike then, so only ties choose a target.
func TestTheSeatsAreEqual(t *testing.T) {
	const tries = 400
	meanScores := func(throws string) map[engine.Action]float64 {
		match := bottest.Script(t, engine.Duel, `red setup RPSRDCPS, blue setup RPSRDCPS, `+throws)
		v, rng, means := match.View(match.View(engine.NoSeat).Waiting.First()), bottest.Rand(1), map[engine.Action]float64{}
		for range tries {
			for _, o := range Rate(&v, belief.Read(&v), rng) {
				means[o.Action] += o.Score / tries
			}
		}
		return means
	}
	blue := meanScores("red throw rock, blue throw paper")
	for a, red := range meanScores("red throw paper, blue throw rock") {
		turned := engine.Action{Verb: engine.Move, From: engine.StoneCount - 1 - a.From, To: engine.StoneCount - 1 - a.To}
		if math.Abs(red-blue[turned]) > 0.1 {
			t.Errorf("%q scores %.2f for red, and %q %.2f for blue", a, red, turned, blue[turned])
		}
	}
}

func TestAFoeAtThePartnersCaptainIsWorthAttacking(t *testing.T) {
	// Blue's figure on h7 can be attacked by red's from g6, and stands next to yellow's on h8 and i8.
	v := bottest.Script(t, engine.Pairs, `red setup RPSRDCPS, blue setup RPSRDCPS, yellow setup RPSRDCPS, green setup RPSRDCPS
		red throw paper, blue throw rock, yellow throw rock, green throw rock`).View(engine.Red)
	attack, _ := engine.ParseAction("move g6 h7")
	v.Figures[engine.Red.Figure(0)].Stone, v.Figures[engine.Blue.Figure(0)].Stone = attack.From, attack.To
	scoreWithCaptainAt := func(place int) float64 {
		b := belief.Read(&v)
		b.Odds[engine.Yellow.Figure(place)] = belief.Sure(engine.Captain)
		options := Rate(&v, b, bottest.Rand(1))
		return options[slices.IndexFunc(options, func(o Option) bool { return o.Action == attack })].Score
	}
	if near, far := scoreWithCaptainAt(2), scoreWithCaptainAt(4); near < far+0.5 {
		t.Errorf("the attack scores %v with the captain on h8, and %v with it on f9", near, far)
	}
}
