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

// positions calls check with every move and settle phase of some matches, all items filled in.
func positions(t *testing.T, check func(v *engine.View, b *belief.Belief, p *Position)) {
	t.Helper()
	for _, mode := range engine.Modes() {
		for seed := range 4 {
			for match := range bottest.Brawl(t, mode, seed) {
				if v := match.Revealed(engine.NoSeat); v.Phase == engine.PhaseMove || v.Phase == engine.PhaseSettle {
					b := belief.Read(&v)
					check(&v, b, New(&v, b))
				}
			}
		}
	}
}

func TestRatesJustTheLegalActions(t *testing.T) {
	positions(t, func(v *engine.View, _ *belief.Belief, p *Position) {
		// One move on, so that Play's own bookkeeping is tested too.
		p.Play(Best(p.Rate(nil, 1, 3)), 1)
		if p.State.Phase() == engine.PhaseOver {
			return
		}
		want, got := map[engine.Action]bool{}, map[engine.Action]bool{}
		for _, a := range p.State.Legal(p.State.Waiting().First(), nil) {
			if sameItem := a.Verb == engine.Settle && a.Item == p.State.Clash().Winner().Item; !sameItem {
				want[a] = true
			}
		}
		for _, option := range p.Rate(nil, 1, 0) {
			got[option.Action] = !math.IsNaN(option.Score) && !math.IsInf(option.Score, 0)
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%s, action %d: rated %v, want %v", v.Mode, v.Seq, got, want)
		}
	})
}

func TestRatingIgnoresTheOtherSeatsItems(t *testing.T) {
	positions(t, func(v *engine.View, _ *belief.Belief, p *Position) {
		var own [engine.MaxSeats]engine.Formation
		seat := v.Waiting.First()
		for place := range own[seat] {
			own[seat][place] = v.Figures[seat.Figure(place)].Item
		}
		blind := *p
		blind.State = v.Imagine(own)
		if !slices.Equal(p.Rate(nil, 1, 0.1), blind.Rate(nil, 1, 0.1)) {
			t.Fatalf("%s, action %d: the scores depend on a secret", v.Mode, v.Seq)
		}
	})
}

func TestPlayingAllocatesNothing(t *testing.T) {
	v := bottest.Script(t, engine.Duel, `red setup RPSRDCPS, blue setup SPRDRSCP, red throw paper, blue throw rock`).Revealed(engine.NoSeat)
	start := New(&v, belief.Read(&v))
	allocations := testing.AllocsPerRun(10, func() {
		var buffer [MaxOptions]Option
		for p, luck := *start, Luck(1); p.State.Phase() != engine.PhaseOver; luck++ {
			p.Play(Best(p.Rate(buffer[:0], luck, 0.1)), luck)
		}
	})
	if allocations != 0 {
		t.Errorf("a playout allocated %v times", allocations)
	}
}

func TestTiesGoEitherWayEvenly(t *testing.T) {
	v := bottest.Script(t, engine.Duel, `red setup RPSRDCPS, blue setup RPSRDCPS, red throw paper, blue throw rock
		red move c3 d3, blue move g4 f4, red move d3 e4, blue move f4 e4`).Revealed(engine.NoSeat)
	tied, rng, red := New(&v, belief.Read(&v)), bottest.Rand(1), 0
	for range 2000 {
		p := *tied
		if p.BreakTie(Luck(rng.Uint64())); p.State.Waiting() == engine.Seats(0).With(engine.Red) {
			red++
		}
	}
	if red < 920 || red > 1080 {
		t.Errorf("red won %d ties of 2000", red)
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
		options := New(&v, b).Rate(nil, 1, 0)
		return options[slices.IndexFunc(options, func(o Option) bool { return o.Action == attack })].Score
	}
	if near, far := scoreWithCaptainAt(2), scoreWithCaptainAt(4); near < far+0.5 {
		t.Errorf("the attack scores %v with the captain on h8, and %v with it on f9", near, far)
	}
}
