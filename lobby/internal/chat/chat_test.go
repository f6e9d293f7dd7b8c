package chat

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tsuefa/lobby/internal/refuse"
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
