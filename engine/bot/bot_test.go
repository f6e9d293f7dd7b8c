package bot_test

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

var levels = []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}

// hurried is an effort that leaves Hard one deal a round.
const hurried = 0.001

// Master reads the whole match for each answer, so the long tests ask it only about one position in so many.
const masterStride = 13

func TestLevelsHaveNames(t *testing.T) {
	for word, want := range map[string]bot.Level{"easy": bot.Easy, "Normal": bot.Normal, "HARD": bot.Hard, "master": bot.Master, "": 0, "expert": 0} {
		if got, ok := bot.ParseLevel(word); got != want || ok != (want != 0) {
			t.Errorf("ParseLevel(%q) = %v, %v", word, got, ok)
		}
	}
}

func TestEveryViewGetsALegalAnswer(t *testing.T) {
	for _, mode := range engine.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range 4 {
				for match := range bottest.Brawl(t, mode, seed) {
					for seat := range engine.NoSeat + 1 {
						checkAnswers(t, match, seat, seed)
					}
				}
			}
		})
	}
}

func checkAnswers(t *testing.T, match *engine.Match, seat engine.Seat, seed int) {
	t.Helper()
	v, rng := match.View(seat), bottest.Rand(seed)
	check := func(who string, a engine.Action, ok, want bool) {
		t.Helper()
		if trial := *match; ok != want || ok && (a.Verb == engine.Resign || trial.Apply(seat, a) != nil) {
			t.Fatalf("seed %d, action %d: %s as %s answers %q, %v", seed, v.Seq, who, seat, a, ok)
		}
	}
	for _, level := range levels {
		if level == bot.Master && (v.Seq+seed)%masterStride != 0 {
			return // nor the hint, which is Master's
		}
		a, ok := bot.Choose(level, &v, rng, hurried)
		check(level.String(), a, ok, v.Waiting.Has(seat))
		if bot.AcceptsDraw(level, &v) {
			check(level.String(), engine.Action{Verb: engine.Draw}, true, true)
		}
	}
	advice, ok := bot.Hint(&v, rng, hurried)
	check("the hint", advice.Action, ok && advice.Action.Verb != engine.Draw, v.Waiting.Has(seat))
}

func TestSecretsDoNotChangeAnAnswer(t *testing.T) {
	answers := func(match *engine.Match, seat engine.Seat) []any {
		v := match.View(seat)
		all := []any{bot.Odds(&v)}
		for _, level := range levels {
			if level == bot.Master && v.Seq%masterStride != 0 {
				return all
			}
			a, _ := bot.Choose(level, &v, bottest.Rand(1), 0.02)
			all = append(all, a, bot.AcceptsDraw(level, &v))
		}
		advice, _ := bot.Hint(&v, bottest.Rand(1), 0.02)
		return append(all, advice)
	}
	for _, mode := range engine.Modes() {
		compared := 0
		for match, steps := range bottest.Brawl(t, mode, 5) {
			seat := match.View(engine.NoSeat).Waiting.First()
			if seat == engine.NoSeat {
				break
			}
			other := withOtherSecrets(t, match, steps, seat)
			if match.Revealed(seat).Figures != other.Revealed(seat).Figures {
				compared++
			}
			if got, want := answers(other, seat), answers(match, seat); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, action %d: other secrets give %v, not %v", mode, len(steps), got, want)
			}
		}
		if compared < 20 {
			t.Errorf("%s: the secrets differed in only %d positions", mode, compared)
		}
	}
}

// withOtherSecrets replays a match so that it looks the same to the seat. Everybody
// else, a partner too, has the unseen items in another order, and a swap that
// has just been made becomes a pretence.
func withOtherSecrets(t *testing.T, match *engine.Match, steps []bottest.Step, seat engine.Seat) *engine.Match {
	t.Helper()
	v := match.View(seat)
	other := engine.NewMatch(v.Mode)
	for i, step := range steps {
		if step.Seat != seat && step.Action.Verb == engine.Settle && i == len(steps)-1 {
			step.Action.Item = engine.NoItem
		}
		if f, previous := &step.Action.Formation, -1; step.Seat != seat && step.Action.Verb == engine.Setup {
			for place := range f {
				if v.Figures[step.Seat.Figure(place)].LastSeen == engine.NoItem {
					if previous >= 0 {
						f[place], f[previous] = f[previous], f[place]
					}
					previous = place
				}
			}
		}
		if err := other.Apply(step.Seat, step.Action); err != nil {
			t.Fatal(step, err)
		}
	}
	return &other
}

func TestCallsMayShareAView(t *testing.T) {
	v := bottest.Script(t, engine.Duel, contact).View(engine.Blue)
	var actions [4]engine.Action
	var wg sync.WaitGroup
	for i := range actions {
		wg.Go(func() { actions[i], _ = bot.Choose(bot.Master, &v, bottest.Rand(1), 0.1) })
	}
	wg.Wait()
	if len(slices.Compact(actions[:])) != 1 {
		t.Errorf("one seed gave %v", actions)
	}
}

func TestAnyEffortWillDo(t *testing.T) {
	v := bottest.Script(t, engine.Duel, contact).View(engine.Blue)
	for _, effort := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		for _, level := range levels {
			if a, _ := bot.Choose(level, &v, bottest.Rand(1), effort); !slices.Contains(v.Legal, a) {
				t.Errorf("%s at effort %v gave %q", level, effort, a)
			}
		}
	}
}

func TestThrowsAreUniform(t *testing.T) {
	for _, script := range []string{formations, tie, tie + "red throw rock, blue throw rock"} {
		v := bottest.Script(t, engine.Duel, script).View(engine.Red)
		for _, level := range levels {
			signs, rng := map[engine.Item]int{}, bottest.Rand(1)
			for range 3000 {
				a, _ := bot.Choose(level, &v, rng, 1)
				signs[a.Item]++
			}
			for sign := engine.Rock; sign <= engine.Scissors; sign++ {
				if signs[sign] < 900 || signs[sign] > 1100 {
					t.Errorf("%s in the %s threw %v", level, v.Phase, signs)
				}
			}
		}
	}
}

func TestFormationsVary(t *testing.T) {
	seen, rng := map[engine.Formation]bool{}, bottest.Rand(1)
	for range 2000 {
		f := bot.Formation(rng)
		if _, err := engine.ParseFormation(f.String()); err != nil || slices.Index(f[:], engine.Captain) < 4 {
			t.Fatalf("formation %s: %v", f, err)
		}
		seen[f] = true
	}
	if len(seen) < 1200 {
		t.Errorf("only %d of 2000 formations differ", len(seen))
	}
}

func TestOddsAreSureOfOwnFiguresAlone(t *testing.T) {
	v := bottest.Script(t, engine.Pairs, fourFormations).View(engine.Red)
	for f, odds := range bot.Odds(&v) {
		if own := engine.FigureID(f).Seat() == engine.Red; (slices.Max(odds[:]) == 1) != own || own && odds[v.Figures[f].Item] != 1 {
			t.Errorf("figure %d has odds %v", f, odds)
		}
	}
}

func TestChancesAddUpBySide(t *testing.T) {
	for _, mode := range engine.Modes() {
		for seed := range 4 {
			for match := range bottest.Brawl(t, mode, seed) {
				v := match.Revealed(engine.NoSeat)
				if (v.Seq+seed)%masterStride != 0 && v.Phase != engine.PhaseOver {
					continue
				}
				chances, sum := bot.Chances(&v, bottest.Rand(seed), 0.03), 0.0
				for seat := range engine.NoSeat {
					side, chance := mode.Side(seat), chances[seat]
					sum += chance / float64(side.Len())
					if chance != chances[side.First()] || chance < 0 || side&v.Alive == 0 && chance != 0 || v.Winners.Has(seat) && chance != 1 {
						t.Fatalf("%s, seed %d, action %d: %v with %b in", mode, seed, v.Seq, chances, v.Alive)
					}
				}
				if sound := math.Abs(sum-1) < 1e-9; !sound {
					t.Fatalf("%s, seed %d, action %d: %v", mode, seed, v.Seq, chances)
				}
			}
		}
	}
}

func TestACommentatorGivesTheChancesOfAFreshReading(t *testing.T) {
	var commentator bot.Commentator
	for match := range bottest.Brawl(t, engine.Pairs, 1) {
		v := match.Revealed(engine.NoSeat)
		if v.Seq%masterStride != 0 {
			continue
		}
		if got, want := commentator.Chances(&v, bottest.Rand(1), 0.03), bot.Chances(&v, bottest.Rand(1), 0.03); got != want {
			t.Fatalf("action %d: got %v, want %v", v.Seq, got, want)
		}
	}
}
