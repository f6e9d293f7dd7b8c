package progress

import (
	"slices"
	"testing"
	"time"

	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/think"
)

func TestAStreakNeedsEveryDay(t *testing.T) {
	p := New()
	for _, c := range []struct{ day, before, after int }{{100, 0, 1}, {100, 1, 1}, {101, 1, 2}, {100, 2, 2}, {102, 2, 3}, {104, 0, 1}} {
		day := Day(c.day)
		before := p.Streak(day, time.UTC)
		if p = p.AfterDaily(day, time.UTC); before != c.before || p.Streak(day, time.UTC) != c.after {
			t.Errorf("%+v: the streak went from %d to %d", c, before, p.Streak(day, time.UTC))
		}
	}
}

func TestAChangeOfZoneBreaksNoStreak(t *testing.T) {
	var zones []*time.Location
	for _, name := range []string{"UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago"} { // the last skips a midnight in these days
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		zones = append(zones, zone)
	}
	solved := DayOf(time.Date(2026, time.September, 4, 12, 0, 0, 0, time.UTC), time.UTC)
	for _, before := range zones {
		p, deadline := New().AfterDaily(solved, before), (solved + 1).End(before)
		if before == time.UTC {
			p.KeepUntil = 0 // as earlier formats have it
		}
		if p.Streak(DayOf(deadline, before), before) != 0 {
			t.Errorf("in %v, it outlasts a day off", before)
		}
		for _, after := range zones {
			if p.Streak(DayOf(deadline.Add(-time.Second), after), after) != 1 || p.Streak(DayOf(deadline.Add(26*time.Hour), after), after) != 0 {
				t.Errorf("from %v to %v, it ends at the wrong time", before, after)
			}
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
