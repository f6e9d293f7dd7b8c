package study

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func TestPracticeStartsOnlyWhereThereIsPlay(t *testing.T) {
	m := Match{Match: &store.Match{}}
	for i, line := range []string{"setup RPSRDCPS", "setup RPSRDCPS", "throw rock", "throw scissors", "resign"} {
		a, err := engine.ParseAction(line)
		is(t, err, nil)
		m.Record.Plays = append(m.Record.Plays, record.Play{Seat: engine.Seat(i % 2), Action: a})
	}
	for count, want := range map[string]int{"-1": 0, "1": 0, "2": 2, "4": 4, "5": 0, "6": 0, "four": 0} {
		plays, err := m.Position(count)
		equal(t, count, len(plays), want)
		equal(t, count+" is refused", errors.Is(err, refuse.BadPosition), want == 0)
	}
}

func TestOnlyCopiesThatAreMadeCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c Copies
		succeed := func() error { return nil }
		for range CopiesPerMinute {
			is(t, c.Make(func() error { return refuse.NoTakeback }), refuse.NoTakeback)
			is(t, c.Make(succeed), nil)
		}
		is(t, c.Make(succeed), refuse.TooManyCopies)
		time.Sleep(time.Minute)
		is(t, c.Make(succeed), nil)
	})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}
