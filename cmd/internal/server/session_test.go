package server

import (
	"fmt"
	"math"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

func TestOddWindowsGetAUsableScreenAtTheUsualCost(t *testing.T) {
	h := start(t, nil)
	anna := h.player("anna")
	anna.Terminal(t, "").Wait("anna")
	before := liveHeap()
	for _, size := range [][2]int{{0, 0}, {131072, 1}, {10000, 10000}, {40, 20}, {1, 1}, {math.MaxInt32, math.MaxInt32}} {
		term := anna.Connect(t).Terminal(t, sshtest.Window{Term: "xterm", Width: size[0], Height: size[1]}, "")
		if size[0] == 0 {
			term.Wait("anna")
		}
		eventually(t, fmt.Sprint("a frame at ", size), func() bool { return strings.TrimSpace(term.Text()) != "" })
		check(t, term.Session.WindowChange(size[0], size[1]))
		check(t, term.Session.WindowChange(24, 80))
		term.Wait("anna")
	}
	// Most of this is the six emulators.
	if grown := liveHeap() - before; grown > 48<<20 {
		t.Fatalf("the heap grew by %d bytes", grown)
	}
}

func TestAResizeBeforeOrDuringTheFirstFrameCounts(t *testing.T) {
	h := start(t, nil)
	client := h.player("anna").Connect(t)
	for range 10 {
		term := client.Terminal(t, sshtest.Window{Term: "xterm", Width: 5, Height: 2}, "")
		for width := 60; width <= 80; width++ {
			check(t, term.Session.WindowChange(24, width))
		}
		term.Wait("anna")
		term.Session.Close()
	}
}

func TestColourFollowsTheClientAndNotTheServer(t *testing.T) {
	t.Setenv("TERM", "")
	t.Setenv("NO_COLOR", "1")
	client := start(t, nil).player("anna").Connect(t)
	for env, coloured := range map[string]bool{"LANG=en_US.UTF-8": true, "NO_COLOR=yes": false} {
		window := sshtest.Usual
		window.Env = []string{env}
		term := client.Terminal(t, window, "")
		term.Wait("anna")
		if strings.Contains(term.Raw(), "38;5;") != coloured {
			t.Errorf("%s: %q", env, term.Raw())
		}
	}
}

func TestEveryTerminalGetsInAndADumbOneGetsText(t *testing.T) {
	client := start(t, nil).player("anna").Connect(t)
	for _, name := range []string{"screen", "xterm", "linux", "vt100", "never-heard-of", "dumb"} {
		term := client.Terminal(t, sshtest.Window{Term: name, Width: 80, Height: 24}, "")
		term.Wait("anna")
		if strings.Contains(term.Raw(), "\x1b") != (name != "dumb") {
			t.Errorf("%s: %q", name, term.Raw())
		}
	}
}

func TestTheEnvironmentIsBounded(t *testing.T) {
	session, err := start(t, nil).guest().Connect(t).NewSession()
	check(t, err)
	if session.Setenv("LONG", strings.Repeat("x", maxVariable)) == nil {
		t.Error("a long variable was kept")
	}
	for i := range maxVariables + 1 {
		if kept := session.Setenv("N", "1") == nil; kept != (i < maxVariables) {
			t.Errorf("variable %d: kept %v", i, kept)
		}
	}
}

func TestASessionEndsWithItsChannelAndFreesItsPlace(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.Channels = 1 })
	client := h.player("anna").Connect(t)
	for _, command := range []string{"", "text", "api"} {
		term := client.Terminal(t, sshtest.Usual, command)
		term.Wait("anna")
		_, err := client.NewSession()
		contains(t, fmt.Sprint(err), "too many sessions on one connection: the limit is 1")
		term.Session.Close()
		h.awaitNoSessions(t)
		eventually(t, "the place", func() bool { return !h.door.inside()[0].has(func(*session) bool { return true }) })
	}
}

func TestTheServerIsAGameAndNothingElse(t *testing.T) {
	h := start(t, nil)
	client := h.guest().Connect(t)
	if _, err := client.Dial("tcp", h.address); err == nil {
		t.Error("forwarded from the server")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("forwarded to the client")
	}
	session, err := client.NewSession()
	check(t, err)
	for request, payload := range map[string]string{"subsystem": "sftp", "auth-agent-req@openssh.com": "", "x11-req": ""} {
		if ok, err := session.SendRequest(request, true, gossh.Marshal(struct{ Name string }{payload})); ok || err != nil {
			t.Errorf("%s: %v, %v", request, ok, err)
		}
	}
	for _, command := range []string{"sh", "scp -t .", "join", "record", "watch A B", "api please"} {
		ends(t, client.Run(t, command, ""), exitUsage, "ssh -t -p 2222 play.example.org join CODE")
	}
}

func TestQuitKickAndShutdownRestoreTheTerminal(t *testing.T) {
	admin := sshtest.Player("", "vera")
	h := start(t, func(s *settings) { s.rules.Admins = []string{admin.Fingerprint()} })
	admin.Address = h.address
	anna := h.player("anna")
	for _, c := range []struct {
		end    func(*sshtest.Terminal)
		says   string
		status int
	}{
		{func(term *sshtest.Terminal) { term.Type("\x03" + strings.Repeat("pending input", 100)) }, "", exitOK},
		{func(*sshtest.Terminal) { ends(t, admin.Run(t, "admin kick anna for noise", ""), exitOK) }, "for noise", exitFailure},
		{func(*sshtest.Terminal) { check(t, h.Shutdown()) }, "server", exitFailure},
	} {
		term := anna.Terminal(t, "")
		term.Wait("anna")
		c.end(term)
		if status := term.Status(); status != c.status {
			t.Errorf("%q: the status is %d", c.says, status)
		}
		term.Restored()
		term.Wait(c.says)
	}
}

func TestAPanicEndsOnlyItsSessionAndNotWithSuccess(t *testing.T) {
	h := start(t, func(s *settings) { s.OnRefusal = func(string) { panic("a broken meter") } })
	other := h.guest().Bot(t)
	ends(t, other.Client.Run(t, strings.Repeat("x", maxCommand+1), ""), exitFailure, "The server made a mistake")
	contains(t, h.log.String(), "session panicked", "a broken meter")
	other.OK("new duel")
}
