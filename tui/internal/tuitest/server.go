package tuitest

import (
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/tui"
)

const databaseFile = "tsuefa.db"

// emptyDatabase is made once, as the migrations take longer than most tests.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "tuitest")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	l, err := lobby.Open(lobby.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)})
	if err == nil {
		err = l.Close()
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, databaseFile))
})

// Server is a real lobby on a temporary database.
type Server struct {
	*lobby.Lobby
	Options tui.Options
	t       testing.TB
}

// NewServer opens a lobby until the test ends. The config needs no folder or log.
// Its time zone is UTC, whatever the machine's.
func NewServer(t testing.TB, config lobby.Config) *Server {
	t.Helper()
	config.Dir, config.Log, config.TimeZone = t.TempDir(), slog.New(slog.DiscardHandler), time.UTC
	database, err := emptyDatabase()
	if err == nil {
		err = os.WriteFile(filepath.Join(config.Dir, databaseFile), database, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	l, err := lobby.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = l.Close() })
	return &Server{Lobby: l, Options: tui.Options{Host: "example.org", Port: 2222}, t: t}
}
