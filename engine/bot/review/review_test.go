package review_test

import (
	"errors"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
	"tsuefa/engine/bot/internal/master"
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

// laterTie has red lose a paper first. The first figure to fall matters little, as it lets its owner swap.
func laterTie(t *testing.T, throws ...string) *record.Record {
	return meeting(t, "DRPSRCPS", "SPRSCDRP", append([]string{"move d6 e6", "move g7 f7", "move e6 f7", "settle stay", "move f7 g7", "move d5 e5"}, throws...)...)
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
		"a throw is lost":       {laterTie(t, "throw rock", "throw paper"), 5, review.BadLuck, review.WhyThrow},
		"a throw is won":        {laterTie(t, "throw paper", "throw rock"), 5, review.GoodLuck, review.WhyThrow},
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

func TestASideWithNoFightersHasNoRealChance(t *testing.T) {
	for seed := range 300 {
		r := new(record.Record)
		finish(r, bot.Easy, bot.Normal, seed)
		for play := range r.Plays {
			v := position(r, play).Revealed(engine.Red)
			ours, theirs := v.Fallen[engine.Red], v.Fallen[engine.Blue]
			if v.Phase != engine.PhaseMove || v.Turn != engine.Red || ours.Len() != 6 || ours[engine.Dynamite] > 0 || theirs.Len() > 3 {
				continue
			}
			v = position(r, play).View(engine.Red)
			mind, rng, chance := master.Trained().Read(&v), bottest.Rand(1), 0.0
			for range 20 {
				chance += mind.Try(v.Legal[:1], 3, rng)[0].Chance / 20
			}
			if chance > 0.1 {
				t.Errorf("seed %d, play %d: a captain and its dynamite have %.2f against %d figures", seed, play, chance, 8-theirs.Len())
			}
			return
		}
	}
	t.Error("no side was left with its captain and dynamite")
}

func TestAReviewCanBeGivenUp(t *testing.T) {
	stop := errors.New("stop")
	r := meeting(t, "DRPSRCPS", "SPRSCDRP", "move d5 e5", "throw rock", "throw paper")
	for _, allowed := range []int{0, 1, 2, 5, 10, 14, 17} {
		pieces := 0
		_, err := review.Moments(r, engine.Red, func(piece func()) error {
			if pieces++; pieces > allowed {
				return stop
			}
			piece()
			return nil
		})
		if !errors.Is(err, stop) || pieces != allowed+1 {
			t.Errorf("%v after %d pieces, of which %d were allowed", err, pieces, allowed)
		}
	}
}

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

// finish plays a duel to its end, and returns red's score.
func finish(r *record.Record, red, blue bot.Level, seed int) float64 {
	m, rng := position(r, len(r.Plays)), bottest.Rand(seed)
	for {
		v := m.View(m.View(engine.NoSeat).Waiting.First())
		a, ok := bot.Choose([...]bot.Level{red, blue, engine.NoSeat: 0}[v.You], &v, rng, 0.001)
		if !ok {
			return [...]float64{0.5, 1, 0}[v.Winners]
		}
		_ = m.Apply(v.You, a)
		r.Plays = append(r.Plays, record.Play{Seat: v.You, Action: a})
	}
}

func BenchmarkReview(b *testing.B) {
	r := new(record.Record)
	finish(r, bot.Easy, bot.Normal, 1)
	for b.Loop() {
		moments(b, r, engine.Red)
	}
}
