package progress

import (
	"slices"
	"testing"

	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/think"
)

func TestAStreakNeedsEveryDay(t *testing.T) {
	p := New()
	for _, c := range []struct{ day, before, after int }{{100, 0, 1}, {100, 1, 1}, {101, 1, 2}, {100, 2, 2}, {102, 2, 3}, {104, 0, 1}} {
		day := Day(c.day)
		before := p.Streak(day)
		if p = p.AfterDaily(day); before != c.before || p.Streak(day) != c.after {
			t.Errorf("%+v: the streak went from %d to %d", c, before, p.Streak(day))
		}
	}
}

func TestTwoYearsRepeatNoPuzzleOfTheDay(t *testing.T) {
	seen := map[string]bool{}
	for day := range Day(730) {
		seen[(20000 + day).Puzzle().ID] = true
	}
	if len(seen) != 730 {
		t.Errorf("%d different puzzles", len(seen))
	}
}

func TestThePuzzlesFindASolversLevel(t *testing.T) {
	for _, skill := range []int{700, 1500} {
		p := New()
		for range 30 {
			next := p.Next(think.NewRand())
			if slices.Contains(p.Tried, next.ID) {
				t.Fatalf("%s comes again", next.ID)
			}
			p = p.AfterTry(next, next.Difficulty <= skill)
		}
		if p.Level < skill-150 || p.Level > skill+150 {
			t.Errorf("who solves up to %d has the level %d", skill, p.Level)
		}
	}
}

func TestOnlyTheFirstTryCounts(t *testing.T) {
	first := puzzle.All()[0]
	failed := New().AfterTry(first, false)
	if again := failed.AfterTry(first, true); again.Level != failed.Level || again.Solved != 0 {
		t.Errorf("%+v became %+v", failed, again)
	}
}

func TestWhoHasTriedAllStillGetsOne(t *testing.T) {
	p := New()
	for _, q := range puzzle.All() {
		p.Tried = append(p.Tried, q.ID)
	}
	if _, ok := puzzle.Find(p.Next(think.NewRand()).ID); !ok {
		t.Error("no puzzle")
	}
}
