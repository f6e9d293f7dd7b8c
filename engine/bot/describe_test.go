package bot_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

func TestOnlyAMoveThatProtectsTheCaptainIsCalledSo(t *testing.T) {
	v := bottest.Script(t, engine.Duel, captainNearlyTrapped).View(engine.Red)
	if e := bot.Describe(&v, move(t, "c4 c3")); e.Why != bot.WhyBlock || e.Stone.String() != "d3" {
		t.Errorf("c4 c3 is %+v", e)
	}
	if e := bot.Describe(&v, move(t, "c5 d5")); e.Why == bot.WhyBlock || e.Why == bot.WhyGuardCaptain {
		t.Errorf("c5 d5 is %+v", e)
	}
}

func TestHelpForAPartnersCaptainIsCalledSo(t *testing.T) {
	// Every item is shown, so that no odds decide. Blue's rock on e4 is two steps from yellow's captain on e6.
	v := bottest.Script(t, engine.Pairs, fourFormations+`red throw paper, blue throw rock, yellow throw rock, green throw rock`).Revealed(engine.Red)
	v.Figures[engine.Blue.Figure(0)].Stone, v.Figures[engine.Yellow.Figure(5)].Stone = move(t, "e4 e5").From, move(t, "e5 e6").To
	v.Figures[engine.Red.Figure(0)].Stone = move(t, "d5 e5").From
	for stones, want := range map[string]bot.Why{"d5 e5": bot.WhyBlockPartner, "d5 d4": bot.WhyGuardPartner} {
		if e := bot.Describe(&v, move(t, stones)); e.Why != want || e.Stone.String() != "e4" {
			t.Errorf("%s is %+v", stones, e)
		}
	}
}

func move(t *testing.T, stones string) engine.Action {
	t.Helper()
	a, err := engine.ParseAction("move " + stones)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestEveryEffectIsTrue(t *testing.T) {
	whys := map[bot.Why]int{}
	for _, mode := range []engine.Mode{engine.Duel, engine.Pairs} {
		for seed := range 3 {
			for match, steps := range bottest.Brawl(t, mode, seed) {
				v := match.View(match.View(engine.NoSeat).Waiting.First())
				if len(steps) > 90 || v.Phase != engine.PhaseMove && v.Phase != engine.PhaseSettle {
					continue
				}
				a := v.Legal[len(steps)%len(v.Legal)]
				e := bot.Describe(&v, a)
				if whys[e.Why]++; !effectHolds(e, &v, a) {
					t.Fatalf("%s, seed %d, action %d: %s is not %+v", mode, seed, len(steps), a, e)
				}
			}
		}
	}
	t.Log(whys)
}

func effectHolds(e bot.Effect, v *engine.View, a engine.Action) bool {
	from, to, was := a.From, a.To, v.Clash.Winner().Item
	switch {
	case a.Verb == engine.Move:
		was = v.Figures[v.At(from)].Item
	case a.Advance:
		from, to = v.Clash.Winner().Stone, v.Clash.Loser().Stone
	default:
		to, from = v.Clash.Winner().Stone, v.Clash.Loser().Stone
	}
	swaps, is := a.Item != engine.NoItem && a.Item != was, was
	if swaps {
		is = a.Item
	}
	captain, before, after := engine.NoStone, 99, 99
	for id, f := range v.Figures {
		if f.Item == engine.Captain {
			captain = f.Stone
		} else if f.Stone != engine.NoStone && !v.Mode.Side(v.You).Has(engine.FigureID(id).Seat()) {
			before, after = min(before, from.Distance(f.Stone)), min(after, to.Distance(f.Stone))
		}
	}
	switch e.Why {
	case bot.WhySwap:
		return swaps
	case bot.WhyPretend:
		return !swaps && v.Fallen[v.You].Len() > 0
	case bot.WhyAdvance:
		return after < before && (a.Verb == engine.Move || a.Advance)
	case bot.WhyRegroup:
		return after > 0 && (after >= before || a.Verb == engine.Settle && !a.Advance)
	}
	foe, pairs := !v.Mode.Side(v.You).Has(v.At(e.Stone).Seat()), v.Mode == engine.Pairs
	far, near := from.Distance(e.Stone), to.Distance(e.Stone)
	return v.At(e.Stone) != engine.NoFigure && foe == (e.Why != bot.WhyCover) && map[bot.Why]bool{
		bot.WhyTakeCaptain:  near == 0,
		bot.WhyGoodOdds:     near == 0,
		bot.WhyTie:          near == 0 && e.Item == is,
		bot.WhyProbe:        near == 0,
		bot.WhySaveCaptain:  is == engine.Captain && near > far,
		bot.WhyBlock:        near > 0 && near+to.Distance(captain) <= 3,
		bot.WhyBlockPartner: pairs && near > 0 && near <= 2,
		bot.WhyGuardCaptain: is.Fighter() && near <= 1 && e.Stone.Distance(captain) <= 2,
		bot.WhyGuardPartner: pairs && is.Fighter() && near <= 1,
		bot.WhyMakeRoom:     from.Distance(captain) == 1 && far > captain.Distance(e.Stone),
		bot.WhyRetreat:      far == 1 && near > 1 && e.Item.Beats(is),
		bot.WhyHunt:         near < far && near <= 2 && is.Beats(e.Item),
		bot.WhyHuntCaptain:  near < far && is.Fighter(),
		bot.WhyCover:        near == 1 && far > 1 && is.Fighter(),
		bot.WhyBait:         near == 1 && is == engine.Dynamite,
		bot.WhyCounter:      swaps && is.Beats(e.Item),
	}[e.Why]
}
