//go:build unix

package main

import (
	"encoding/json"
	"flag"
	"syscall"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

var pause = flag.Duration("pause", 6*time.Second, "how long TestAPausedServerChargesAndDropsNobody stops the server")

// The server is stopped for longer than it lets a client be silent, as when a laptop's lid is shut.
func TestAPausedServerChargesAndDropsNobody(t *testing.T) {
	h := start(t, "--silence-timeout", (*pause * 5 / 6).String())
	red, blue, idle := h.player("anna").Bot(t), h.guest().Bot(t), h.guest().Bot(t)
	sshtest.Seat("duel clock=5+0", red, blue)
	began := time.Now()
	sshtest.Begin(red, blue)

	check(t, h.command.Process.Signal(syscall.SIGSTOP))
	stopped := time.Now()
	time.Sleep(*pause)
	gap := time.Since(stopped)
	check(t, h.command.Process.Signal(syscall.SIGCONT))
	time.Sleep(*pause / 12) // silent, until the server has been round its connections

	seq := red.OK("move c4 d5").Seq
	ran := time.Since(began) - gap
	blue.Await("the move", func() bool { return blue.View.Seq == seq })
	var view struct {
		Clock struct {
			Left map[string]time.Duration `json:"left_ms"`
		}
	}
	check(t, json.Unmarshal([]byte(blue.View.Raw), &view))
	if charged := 5*time.Minute - view.Clock.Left["red"]*time.Millisecond; charged > ran+time.Second {
		t.Errorf("red was charged %v, and the server ran for only %v", charged, ran)
	}
	blue.OK("move g5 f5")
	idle.OK("say still here")
}
