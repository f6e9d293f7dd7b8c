package study

import (
	"errors"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func TestPracticeStartsOnlyWhereThereIsPlay(t *testing.T) {
	m := Match{Match: &store.Match{}}
	for i, line := range []string{"setup RPSRDCPS", "setup RPSRDCPS", "throw rock", "throw scissors", "resign"} {
		a, err := engine.ParseAction(line)
		lobbytest.Is(t, err, nil)
		m.Record.Plays = append(m.Record.Plays, record.Play{Seat: engine.Seat(i % 2), Action: a})
	}
	for count, want := range map[string]int{"-1": 0, "1": 0, "2": 2, "4": 4, "5": 0, "6": 0, "four": 0} {
		plays, err := m.Position(count)
		lobbytest.Equal(t, count, len(plays), want)
		lobbytest.Equal(t, count+" is refused", errors.Is(err, refuse.BadPosition), want == 0)
	}
}
