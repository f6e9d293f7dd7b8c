package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
)

func table(t *testing.T, a arena) string {
	t.Helper()
	var out strings.Builder
	if err := a.run(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func scoreOf(t *testing.T, word string, matches int, effort float64) *score {
	t.Helper()
	p, err := parsePairing(word, effort)
	if err != nil {
		t.Fatal(err)
	}
	s, err := p.score(2, matches)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestASeedRepeatsItsMatches(t *testing.T) {
	a := arena{Matches: 3, Seed: 2, Effort: 0.01, Pairings: []string{"duel:hard:rusher", "ffa3:normal:easy", "pairs:random:turtle"}}
	first := table(t, a)
	if again := table(t, a); again != first || strings.Count(first, "\n") != 5 {
		t.Errorf("first:\n%s\nagain:\n%s", first, again)
	}
	if a.Seed++; table(t, a) == first {
		t.Error("another seed gave the same table")
	}
}

func TestSeatsGoRound(t *testing.T) {
	for mode, want := range map[engine.Mode][]engine.Seats{
		engine.FFA3:  {0b001, 0b010, 0b100, 0b001},
		engine.Pairs: {0b0101, 0b1010, 0b0101, 0b1010},
	} {
		p := pairing{mode: mode}
		if got := []engine.Seats{p.side(0), p.side(1), p.side(2), p.side(3)}; !slices.Equal(got, want) {
			t.Errorf("%s: got %b, want %b", mode, got, want)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for cause, a := range map[string]arena{
		"--matches":     {Effort: 1},
		"--effort":      {Matches: 1, Effort: 2},
		"is no pairing": {Matches: 1, Effort: 1, Pairings: []string{"duel:hard"}},
		"chess":         {Matches: 1, Effort: 1, Pairings: []string{"chess:hard:easy"}},
		"expert":        {Matches: 1, Effort: 1, Pairings: []string{"duel:easy:easy", "duel:hard:expert"}},
	} {
		var out strings.Builder
		if err := a.run(&out); err == nil || !strings.Contains(err.Error(), cause) || out.Len() > 0 {
			t.Errorf("want %q and no output, got %v and %q", cause, err, out.String())
		}
	}
}

func TestScoreCountsADrawAsHalfForThoseStillIn(t *testing.T) {
	var s score
	red := engine.Seats(0).With(engine.Red)
	s.add(&engine.View{Result: engine.Won, Winners: red}, red)
	s.add(&engine.View{Result: engine.Drawn, Alive: 0b011}, red)
	s.add(&engine.View{Result: engine.Drawn, Alive: 0b110}, red)
	s.add(&engine.View{Result: engine.Won, Winners: 0b010}, red)
	if s.share() != 0.375 {
		t.Errorf("%+v is a share of %v", s, s.share())
	}
}

func TestIntervalIsWilsons(t *testing.T) {
	for wins, want := range map[int]string{0: "0.000 0.037", 50: "0.404 0.596", 100: "0.963 1.000"} {
		low, high := (&score{wins: wins, lengths: make([]int, 100)}).interval()
		if got := fmt.Sprintf("%.3f %.3f", low, high); got != want {
			t.Errorf("%d of 100: got %s, want %s", wins, got, want)
		}
	}
}

// The bounds are far enough from the measured scores to hold for so few matches.
func TestLevelsKeepTheirStrength(t *testing.T) {
	for _, row := range []struct {
		pairing   string
		matches   int
		low, high float64
	}{
		{"duel:easy:rusher", 100, 0.35, 0.7},
		{"duel:normal:rusher", 100, 0.8, 1},
		{"duel:normal:turtle", 50, 0.95, 1},
		{"duel:normal:easy", 100, 0.75, 1},
		{"pairs:normal:rusher", 50, 0.75, 1},
		{"duel:hard:easy", 20, 0.75, 1},
		{"duel:master:normal", 12, 0.6, 1},
	} {
		s := scoreOf(t, row.pairing, row.matches, 0.03)
		if s.share() < row.low || s.share() > row.high || s.lengthPercentile(50) > 80 {
			t.Errorf("%s scores %.2f in %d moves", row.pairing, s.share(), s.lengthPercentile(50))
		}
	}
}

func TestBaselinesAreFrozen(t *testing.T) {
	for word, want := range map[string]string{
		"duel:rusher:turtle":   "23 7 0 42 120",
		"duel:vanguard:rusher": "10 1 19 22 101",
		"ffa3:rusher:random":   "17 13 0 72 256",
	} {
		s := scoreOf(t, word, 30, 1)
		if got := fmt.Sprint(s.wins, s.draws, s.losses, s.lengthPercentile(50), s.lengthPercentile(100)); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
