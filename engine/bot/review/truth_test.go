package review_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/record"
)

var (
	matches   = flag.Int("matches", 0, "review that many duels, and play their moments out to the end")
	firstSeed = flag.Int("first", 0, "the seed of the first of them")
)

// mean is an average with its 95% interval.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(x float64) { m.count, m.sum, m.squares = m.count+1, m.sum+x, m.squares+x*x }

func (m mean) value() float64 { return m.sum / m.count }

func (m mean) margin() float64 {
	return 1.96 * math.Sqrt((m.squares/m.count-m.value()*m.value())/m.count)
}

func (m mean) String() string {
	return fmt.Sprintf("%.1f ± %.1f (%.0f)", 100*m.value(), 100*m.margin(), m.count)
}

// gainOnTheTrueDeal plays both actions to the end some times, with a level in both seats.
func gainOnTheTrueDeal(r *record.Record, m review.Moment, level bot.Level, tries int) (gain float64) {
	for try := range tries {
		for i, a := range [...]engine.Action{m.Better, m.Worse} {
			after := &record.Record{Plays: append(r.Plays[:m.Play:m.Play], record.Play{Action: a})}
			gain += float64(1-2*i) * finish(after, level, level, try) / float64(tries)
		}
	}
	return gain
}

// gainOnFreshDeals plays both actions to the end on deals that the player's view allows.
// One true deal cannot say whether a single move was a mistake: a reckless attack may come off.
func gainOnFreshDeals(r *record.Record, m review.Moment, rng *rand.Rand) (gain mean) {
	v := position(r, m.Play).View(engine.Red)
	mind := master.Trained().Read(&v)
	for gain.count < 50 || gain.count < 1000 && math.Abs(gain.value()) < 1.5*gain.margin() {
		both := mind.Try([]engine.Action{m.Better, m.Worse}, math.MaxInt16, rng)
		gain.add(both[0].Chance - both[1].Chance)
	}
	return gain
}

// The review never sees the true deal or the end of the match. This does.
func TestTheBetterMoveGainsWhatIsClaimed(t *testing.T) {
	if *matches == 0 {
		t.Skip("needs -matches")
	}
	var mutex sync.Mutex
	means := map[string]*mean{}
	note := func(what string, x float64) {
		mutex.Lock()
		defer mutex.Unlock()
		if means[what] == nil {
			means[what] = new(mean)
		}
		means[what].add(x)
	}
	t.Run("duels", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*matches; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				measureReview(t, seed, note)
			})
		}
	})
	for _, what := range slices.Sorted(maps.Keys(means)) {
		t.Logf("%s: %s", what, means[what])
	}
	if bias := means["mistake: claimed less gained by master"]; math.Abs(bias.value()) > bias.margin() {
		t.Errorf("the claims are off by %s", bias)
	}
	if wrong := means["mistake: false"]; wrong.value() > 0.05 {
		t.Errorf("%s%% of the mistakes are none", wrong)
	}
}

func measureReview(t *testing.T, seed int, note func(what string, x float64)) {
	t.Helper()
	r := new(record.Record)
	finish(r, [...]bot.Level{bot.Easy, bot.Normal}[seed%2], [...]bot.Level{bot.Normal, bot.Hard}[seed/2%2], seed)
	found := moments(t, r, engine.Red)
	note("reviews with two moments or three", float64(len(found)/2))
	for _, m := range found {
		if m.Kind != review.Mistake && m.Kind != review.GoodMove {
			continue
		}
		kind, claimed, fresh := m.Kind.String()+": ", m.High-m.Low, gainOnFreshDeals(r, m, bottest.Rand(seed)).value()
		note(kind+"claimed", claimed)
		note(kind+"gained on fresh deals", fresh)
		note(kind+"gained on fresh deals, for "+m.Reason.Why.String(), fresh)
		note(kind+"false", float64(1-int(math.Ceil(fresh))))
		note(kind+"claimed less gained by normal", claimed-gainOnTheTrueDeal(r, m, bot.Normal, 20))
		note(kind+"claimed less gained by master", claimed-gainOnTheTrueDeal(r, m, bot.Master, 4))
	}
}
