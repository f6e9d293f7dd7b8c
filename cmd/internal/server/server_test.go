package server

import (
	"log/slog"
	"net"
	"runtime"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
	"tsuefa/tui"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	check      = sshtest.Check
	contains   = sshtest.Contains
	eventually = sshtest.Eventually
)

// host is a server on loopback, with a real lobby and database.
type host struct {
	*Server
	address string
	log     sshtest.Log

	mu       sync.Mutex
	refusals map[string]int
}

// settings is what a test may change before its server starts.
type settings struct {
	Config
	Community
	rules  lobby.Config
	listen string
}

func start(t testing.TB, change func(*settings)) *host {
	t.Helper()
	h := &host{refusals: map[string]int{}}
	log := slog.New(slog.NewTextHandler(&h.log, nil))
	s := settings{listen: "127.0.0.1:0", rules: lobby.Config{Dir: t.TempDir(), Log: log}, Config: Config{
		HostKey: sshtest.NewKey(), Log: log, OnRefusal: h.count,
		Limits: Limits{Handshake: time.Hour, Silence: time.Hour},
	}}
	s.Front = tui.Options{Host: "play.example.org", Port: 2222}
	if change != nil {
		change(&s)
	}
	listener, err := net.Listen("tcp", s.listen)
	check(t, err)
	h.address = listener.Addr().String()
	s.Lobby, err = lobby.Open(s.rules)
	check(t, err)
	h.Server, err = New(s.Config, s.Community)
	check(t, err)
	served := make(chan error)
	go func() { served <- h.Serve(listener) }()
	t.Cleanup(func() {
		check(t, h.Shutdown())
		check(t, <-served)
	})
	return h
}

func (h *host) count(code string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.refusals[code]++
}

func (h *host) refusedFor(code string) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.refusals[code]
}

func (h *host) guest() sshtest.Visitor             { return sshtest.Guest(h.address) }
func (h *host) player(name string) sshtest.Visitor { return sshtest.Player(h.address, name) }

func (h *host) awaitNoSessions(t testing.TB) {
	t.Helper()
	eventually(t, "the sessions to end", func() bool { return h.Lobby.Stats().Sessions == 0 })
}

func (h *host) awaitNoConnections(t testing.TB) {
	t.Helper()
	eventually(t, "the connections to close", func() bool { return h.Connections() == 0 })
}

// ends checks a command's exit status, and what it wrote to standard error.
func ends(t testing.TB, got sshtest.Outcome, status int, complaint ...string) {
	t.Helper()
	if got.Status != status {
		t.Fatalf("want the status %d, got %+v", status, got)
	}
	contains(t, got.Err, complaint...)
}

func liveHeap() int {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
