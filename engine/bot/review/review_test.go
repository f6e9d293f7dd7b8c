package review_test

import (
	"errors"
	"flag"
	"math"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/internal/norace"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
)

func TestMain(m *testing.M) { norace.Main(m) }

func moments(t testing.TB, r *record.Record, seat engine.Seat) []review.Moment {
	t.Helper()
	found, err := review.Moments(r, seat, func(piece func()) error { piece(); return nil })
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func script(t *testing.T, lines ...string) *record.Record {
	t.Helper()
	r, m := &record.Record{}, engine.NewMatch(engine.Duel)
	for _, line := range lines {
		a, err := engine.ParseAction(line)
		play := record.Play{Seat: m.View(engine.NoSeat).Waiting.First(), Action: a}
		if err := errors.Join(err, m.Apply(play.Seat, a)); err != nil {
			t.Fatal(line, err)
		}
		r.Plays = append(r.Plays, play)
	}
	return r
}

// meeting leaves red to move, with its figure from c4 on d5 and blue's from g5 on e5.
func meeting(t *testing.T, red, blue string, then ...string) *record.Record {
	return script(t, append([]string{
		"setup " + red, "setup " + blue, "throw rock", "throw scissors", "move c4 d5", "move g5 f5", "move c5 d6", "move f5 e5",
	}, then...)...)
}

const firstAfterMeeting = 8

func at(found []review.Moment, play int) (review.Moment, bool) {
	i := slices.IndexFunc(found, func(m review.Moment) bool { return m.Play == play })
	if i < 0 {
		return review.Moment{}, false
	}
	return found[i], true
}

func TestMistakesAndLuckAreNamed(t *testing.T) {
	for name, c := range map[string]struct {
		record *record.Record
		later  int // plays after the meeting
		kind   review.Kind
		why    review.Why
	}{
		"a captain attacks":     {meeting(t, "DCPSRRPS", "SPSRCDRP", "move d5 e5"), 0, review.Mistake, review.WhyCaptainAttacks},
		"a captain stays put":   {meeting(t, "DCPSRRPS", "SPSRCDRP", "move b5 c5", "move e5 d5"), 0, review.Mistake, review.WhyCaptainExposed},
		"a throw is lost":       {meeting(t, "DRPSRCPS", "SPRSCDRP", "move d5 e5", "throw rock", "throw paper"), 0, review.BadLuck, review.WhyThrow},
		"a throw is won":        {meeting(t, "DRPSRCPS", "SPRSCDRP", "move d5 e5", "throw paper", "throw rock"), 0, review.GoodLuck, review.WhyThrow},
		"a captain is in front": {meeting(t, "DRPSRCPS", "SPCSRDRP", "move d5 e5"), 0, review.GoodLuck, review.WhySurprise},
		"paper attacks known scissors": {
			meeting(t, "DPPSRCRS", "SPSRCDRP", "move d5 e5", "settle stay", "move g7 f7", "move d6 d5", "move f7 g7", "move d5 e5"),
			5, review.Mistake, review.WhyBadAttack},
	} {
		found := moments(t, c.record, engine.Red)
		if m, ok := at(found, firstAfterMeeting+c.later); !ok || m.Kind != c.kind || m.Reason.Why != c.why || m.Reason.Stone.String() != "e5" {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestHindsightChangesNoVerdict(t *testing.T) {
	lost, _ := at(moments(t, meeting(t, "DCPSRRPS", "SPSRCDRP", "move d5 e5"), engine.Red), firstAfterMeeting)
	won, _ := at(moments(t, meeting(t, "DCPSRRPS", "SPCRSDRP", "move d5 e5"), engine.Red), firstAfterMeeting)
	if lost != won || won.Better.Verb != engine.Move {
		t.Errorf("the same attack is %+v when it loses the match, and %+v when it wins it", lost, won)
	}
}

func TestAMissedWinIsFound(t *testing.T) {
	all := slices.DeleteFunc(puzzle.All(), func(p puzzle.Puzzle) bool { return p.Moves != 2 })
	p := slices.MinFunc(all, func(a, b puzzle.Puzzle) int {
		first, _ := a.Duel()
		second, _ := b.Duel()
		return len(first.Plays) - len(second.Plays)
	})
	r, answer := p.Duel()
	attempt := p.Start()
	for _, a := range attempt.View().Legal {
		if after, _ := attempt.Play(a); after.Verdict == puzzle.Failed {
			found := moments(t, &record.Record{Plays: append(slices.Clip(r.Plays), record.Play{Seat: answer.Seat, Action: a})}, answer.Seat)
			if m, ok := at(found, len(r.Plays)); ok && m.Better == answer.Action && m.Reason.Why == review.WhyForcedWin && m.Reason.Moves == 2 {
				return
			}
		}
	}
	t.Errorf("no wrong move in puzzle %s is told of the win", p.ID)
}

func TestAReviewCanBeGivenUp(t *testing.T) {
	stop := errors.New("stop")
	if _, err := review.Moments(meeting(t, "DCPSRRPS", "SPSRCDRP"), engine.Red, func(func()) error { return stop }); !errors.Is(err, stop) {
		t.Error(err)
	}
}

var matches = flag.Int("matches", 0, "review that many duels, and play their mistakes out to the end")

func TestMomentsOfWildMatchesHoldTogether(t *testing.T) {
	for _, mode := range []engine.Mode{engine.FFA3, engine.Pairs} {
		r := &record.Record{Mode: mode}
		for _, steps := range bottest.Brawl(t, mode, 1) {
			if len(steps) > 0 && len(steps) < 70 {
				r.Plays = append(r.Plays, record.Play(steps[len(steps)-1]))
			}
		}
		found := moments(t, r, engine.Blue)
		if len(found) == 0 || len(found) > 3 {
			t.Fatalf("%s: %+v", mode, found)
		}
		for i, m := range found {
			v, played := position(r, m.Play).View(engine.Blue), r.Plays[m.Play].Action
			if i > 0 && m.Play <= found[i-1].Play || m.Low < 0 || m.Low >= m.High || m.High > 1.001 ||
				m.Kind == review.Mistake && (m.Worse.Verb != played.Verb || !slices.Contains(v.Legal, m.Better)) ||
				m.Kind == review.GoodMove && (m.Better.Verb != played.Verb || !slices.Contains(v.Legal, m.Worse)) {
				t.Errorf("%s: %+v", mode, m)
			}
		}
	}
}

func position(r *record.Record, plays int) *engine.Match {
	m := engine.NewMatch(r.Mode)
	for _, play := range r.Plays[:plays] {
		_ = m.Apply(play.Seat, play.Action)
	}
	return &m
}

// finish plays a duel to its end with normal as blue, and returns red's score.
func finish(r *record.Record, red bot.Level, seed int) float64 {
	m, rng := position(r, len(r.Plays)), bottest.Rand(seed)
	for {
		v := m.View(m.View(engine.NoSeat).Waiting.First())
		a, ok := bot.Choose([...]bot.Level{red, bot.Normal, engine.NoSeat: 0}[v.You], &v, rng, 1)
		if !ok {
			return [...]float64{0.5, 1, 0}[v.Winners]
		}
		_ = m.Apply(v.You, a)
		r.Plays = append(r.Plays, record.Play{Seat: v.You, Action: a})
	}
}

// The review never sees the true deal or the end of the match. This does.
func TestTheBetterMoveWinsMoreOften(t *testing.T) {
	if *matches == 0 {
		t.Skip("needs -matches")
	}
	const tries = 10
	var n, sum, squares, claimed float64
	counts, whys := map[int]int{}, map[string]int{}
	for seed := range *matches {
		r := new(record.Record)
		finish(r, bot.Easy, seed)
		found := moments(t, r, engine.Red)
		counts[len(found)]++
		for _, m := range found {
			if whys[m.Kind.String()+" "+m.Reason.Why.String()]++; m.Kind != review.Mistake {
				continue
			}
			score := func(a engine.Action, try int) float64 {
				return finish(&record.Record{Plays: append(r.Plays[:m.Play:m.Play], record.Play{Action: a})}, bot.Normal, try)
			}
			gain := 0.0
			for try := range tries {
				gain += (score(m.Better, try) - score(m.Worse, try)) / tries
			}
			n, sum, squares, claimed = n+1, sum+gain, squares+gain*gain, claimed+m.High-m.Low
		}
	}
	mean := sum / n
	margin := 1.96 * math.Sqrt((squares/n-mean*mean)/n)
	t.Logf("%.0f mistakes: claimed %.1f points, gained %.1f ± %.1f\nreviews by length: %v\n%v", n, 100*claimed/n, 100*mean, 100*margin, counts, whys)
	if mean <= margin {
		t.Error("the better moves are no better")
	}
}

func BenchmarkReview(b *testing.B) {
	r := new(record.Record)
	finish(r, bot.Easy, 1)
	for b.Loop() {
		moments(b, r, engine.Red)
	}
}
