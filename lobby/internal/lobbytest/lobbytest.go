// Package lobbytest is what the tests of the lobby's packages share.
package lobbytest

import (
	"errors"
	"log/slog"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/work"
)

// Equal ends the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Is ends the test unless err is want, which may be nil.
func Is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// Store opens a new database for the length of the test.
func Store(t testing.TB) *store.Store {
	t.Helper()
	db, err := store.Open(t.TempDir(), store.Hooks{})
	Is(t, err, nil)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Work returns a group that logs nothing, and stops with the test.
func Work(t testing.TB) *work.Group {
	g := work.NewGroup(slog.New(slog.DiscardHandler))
	t.Cleanup(func() { g.Stop(); g.Wait() })
	return g
}

// Account stores one, with a key that is its name.
func Account(t testing.TB, db *store.Store, name string) store.Named {
	t.Helper()
	id, err := db.CreateAccount(name, name, "", time.Now())
	Is(t, err, nil)
	return store.Named{ID: id, Name: name}
}

// Duel stores a rated one, and unless the result is NoResult ends it with red still in.
// A player without an ID is the computer.
func Duel(t testing.TB, db *store.Store, red, blue store.Named, result engine.Result) *store.Match {
	t.Helper()
	fresh := code.New()
	m := &store.Match{Code: fresh, Invitation: fresh, Started: time.Now()}
	m.Rated, m.Seats = blue.ID != 0, []store.Seat{{Seat: engine.Red, Player: red.ID}, {Seat: engine.Blue, Player: blue.ID}}
	if blue.ID == 0 {
		m.Seats[engine.Blue].Computer = bot.Hard
	}
	Is(t, db.CreateMatch(store.NewMatch{Match: m}), nil)
	if result != engine.NoResult {
		_, err := db.UpdateMatch(m, store.Update{Ending: &store.Ending{Result: result, Standing: engine.Seats(0).With(engine.Red), At: time.Now()}})
		Is(t, err, nil)
	}
	m, err := db.Match(fresh)
	Is(t, err, nil)
	return m
}
