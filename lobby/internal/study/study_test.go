package study

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
)

func TestAGuestsProgressIsTheConnectionsAndAnAccountsIsStored(t *testing.T) {
	db, pool := lobbytest.Store(t), think.NewPool()
	for id, kept := range map[person.ID]bool{-1: false, lobbytest.Account(t, db, "otter").ID: true} {
		s := &Solver{Store: db, Pool: pool}
		_, err := s.Open(t.Context(), id, "answer")
		lobbytest.Is(t, err, refuse.NoPuzzle)
		first, err := s.Open(t.Context(), id, "next")
		lobbytest.Is(t, err, nil)
		helped, err := s.Open(t.Context(), id, "answer")
		lobbytest.Is(t, err, nil)
		lobbytest.Equal(t, "the answer costs, and leaves what was shown before", helped.Change < 0 && !first.Helped, true)
		_, err = s.Solve(t.Context(), id, helped.Hint)
		lobbytest.Is(t, err, nil)
		here, _ := s.Standing(id)
		elsewhere, _ := (&Solver{Store: db}).Standing(id)
		lobbytest.Equal(t, "the level", here.Level, helped.Standing.Level)
		lobbytest.Equal(t, "another connection has it", elsewhere == here, kept)
	}
}

func TestAMatchIsStudiedFromTheViewersSeatUnlessAnotherIsNamed(t *testing.T) {
	db := lobbytest.Store(t)
	a := Analyst{Store: db, Matches: match.NewRegistry(match.Config{Store: db})}
	otter, heron := lobbytest.Account(t, db, "otter"), lobbytest.Account(t, db, "heron")
	row := lobbytest.Duel(t, db, otter, heron, engine.Won)
	for word, want := range map[string]engine.Seat{"": engine.Blue, "red": engine.Red} {
		m, err := a.Open(heron.ID, row, record.Record{}, word)
		lobbytest.Is(t, err, nil)
		lobbytest.Equal(t, "the seat", m.Seat, want)
	}
	_, err := a.Open(-1, row, record.Record{}, "")
	lobbytest.Is(t, err, refuse.WhichSeat)
}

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

func TestOnlyCopiesThatAreMadeCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c Copies
		succeed := func() error { return nil }
		for range CopiesPerMinute {
			lobbytest.Is(t, c.Make(func() error { return refuse.NoTakeback }), refuse.NoTakeback)
			lobbytest.Is(t, c.Make(succeed), nil)
		}
		lobbytest.Is(t, c.Make(succeed), refuse.TooManyCopies)
		time.Sleep(time.Minute)
		lobbytest.Is(t, c.Make(succeed), nil)
	})
}
