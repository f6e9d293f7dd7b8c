package chat

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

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
	var a Allowance
	lines := func(now uptime.Time) (n int) {
		for a.Take(30, now) == nil {
			n++
		}
		return n
	}
	const start uptime.Time = 1
	first, later, rested := lines(start), lines(start.Add(6*time.Second)), lines(start.Add(time.Hour))
	if first != burst || later != 3 || rested != burst {
		t.Errorf("%d lines at once, %d after six seconds, and %d after an hour", first, later, rested)
	}
}

func TestALogKeepsTheLatestLinesAndAnEditLeavesItAsItWas(t *testing.T) {
	var log Log
	for n := range KeptLines + 2 {
		log = log.With(Line{Line: protocol.Line{Text: strconv.Itoa(n), From: "p" + strconv.Itoa(n%2)}, Spectator: true})
	}
	if len(log) != KeptLines || log[0].Text != "2" {
		t.Fatalf("%d lines, from %q", len(log), log[0].Text)
	}
	if by := slices.Collect(log.By("P1")); len(by) != KeptLines/2 || by[0].Text != "3" {
		t.Errorf("by P1: %v", by)
	}
	released, player := log.Edited(func(line *Line) { line.Spectator = false }), Listener{Plays: true}
	if before, after := len(player.Heard(log)), len(player.Heard(released)); before != 0 || after != KeptLines {
		t.Errorf("a player hears %d of the spectators' lines, and %d once they are released", before, after)
	}
}
