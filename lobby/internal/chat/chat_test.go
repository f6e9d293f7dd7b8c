package chat

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func TestALogKeepsTheLatestLinesAndReleasesTheSpectatorsOnce(t *testing.T) {
	var log Log
	for n := range store.KeptLines + 2 {
		log.Add(Line{Text: strconv.Itoa(n), Events: 7, Spectator: n <= 2, From: store.Named{Name: "p" + strconv.Itoa(n%2)}})
	}
	if len(log) != store.KeptLines || log[0].Text != "2" {
		t.Fatalf("%d lines, from %q", len(log), log[0].Text)
	}
	if by := slices.Collect(log.By("P1")); len(by) != store.KeptLines/2 || by[0].Text != "3" {
		t.Errorf("by P1: %v", by)
	}
	if released := log.MatchEnded(); len(released) != 1 || released[0].Text != "2" || released[0].Spectator || log.MatchEnded() != nil {
		t.Errorf("released %v", released)
	}
	if log.MatchBegan(); slices.ContainsFunc(log, func(l Line) bool { return l.Events != 0 }) {
		t.Error("a line from before the match is placed among its events")
	}
}

func TestTextIsLimitedInCharactersAndMustShowSomething(t *testing.T) {
	for text, want := range map[string]error{
		strings.Repeat("я", maxText): nil, strings.Repeat("a", maxText+1): refuse.TextTooLong, "\x1b \u200b": refuse.NotText,
	} {
		if _, err := Clean(text); !errors.Is(err, want) {
			t.Errorf("%.10q: got %v, want %v", text, err, want)
		}
	}
}

func TestAnAllowanceIsUsedUpAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var a Allowance
		lines := func() (n int) {
			for a.Take(30) == nil {
				n++
			}
			return n
		}
		first := lines()
		time.Sleep(6 * time.Second)
		if later := lines(); first != burst || later != 3 {
			t.Errorf("%d lines at once, and %d after six seconds", first, later)
		}
	})
}
