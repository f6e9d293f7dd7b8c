package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

func trustLoopback(s *settings) { s.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")} }

// from is a guest behind the test's own proxy.
func (h *host) from(address string) sshtest.Visitor {
	v := h.guest()
	v.Header = fmt.Sprintf("PROXY TCP4 %s 192.0.2.99 40000 22\r\n", address)
	if strings.Contains(address, ":") {
		v.Header = fmt.Sprintf("PROXY TCP6 %s 2001:db8::99 40000 22\r\n", address)
	}
	return v
}

func TestAFullServerStillLetsInTheSeatedAndAdmins(t *testing.T) {
	admin := sshtest.Player("", "vera")
	h := start(t, func(s *settings) { s.Limits.Connections, s.rules.Admins = 2, []string{admin.Fingerprint()} })
	admin.Address = h.address
	anna := h.player("anna")
	red, blue := anna.Bot(t), h.guest().Bot(t)
	code := red.OK("new duel").Code
	token := blue.OK("join " + code).Token

	for _, stranger := range []sshtest.Visitor{h.guest(), h.player("boris")} {
		got := stranger.Run(t, "api", "")
		ends(t, got, exitFailure, "The server is full", "2 connections")
		contains(t, got.Out, `"error":"server_full"`)
		ends(t, stranger.Run(t, "text watch "+code, ""), exitFailure, "The server is full")
	}
	ends(t, h.guest().Run(t, "api resume NOSUCHTOKEN", ""), exitFailure)
	anna.Bot(t).AwaitPhase("setup")
	back, err := h.guest().Connect(t).API(t, "api resume "+token)
	check(t, err)
	if view := back.AwaitPhase("setup"); view.You != "blue" {
		t.Fatal(view.Raw)
	}
	ends(t, admin.Run(t, "admin who", ""), exitOK)
}

func TestRoomComesBackWhenSomebodyLeaves(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.Connections, s.Limits.PerAddress = 1, 1 })
	for range 3 {
		ends(t, h.guest().Run(t, "api", ""), exitOK)
		h.awaitNoConnections(t)
	}
}

func TestAddressesAreLimitedAsTheProxyNamesThemAndIPv6ByNetwork(t *testing.T) {
	h := start(t, func(s *settings) { trustLoopback(s); s.Limits.PerAddress = 1 })
	for _, address := range []string{"192.0.2.1", "192.0.2.2", "2001:db8:0:1::1", "2001:db8:0:2::1"} {
		h.from(address).Bot(t)
	}
	for _, address := range []string{"192.0.2.1", "2001:db8:0:1:ffff::2"} {
		ends(t, h.from(address).Run(t, "api", ""), exitFailure, "from your address: the limit is 1")
	}
}

func TestAProxyMustSendItsHeaderButAHealthCheckNeedNot(t *testing.T) {
	h := start(t, trustLoopback)
	for _, header := range []string{"", "PROXY TCP4 nowhere\r\n"} {
		v := h.guest()
		v.Header = header
		if client, err := v.Dial(); err == nil {
			client.Close()
			t.Fatalf("got in with the header %q", header)
		}
	}
	eventually(t, "both refusals", func() bool { return h.refusedFor(causeNoProxyHeader) == 2 })
	if log := h.log.String(); strings.Count(log, "have the proxy send one") != 1 {
		t.Error("the host is not told once:", log)
	}
	check(t, AskHealth(h.address, sshtest.Patience))
	h.awaitNoConnections(t)
	h.from("192.0.2.1").Bot(t)
}

func TestAnUnlistedSenderCannotNameAnAddress(t *testing.T) {
	h := start(t, func(s *settings) {
		s.Proxies, s.Limits.PerAddress = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}, 1
	})
	h.guest().Bot(t)
	if client, err := h.from("192.0.2.1").Dial(); err == nil { // SSH may skip the header as a line before the version
		defer client.Close()
		ends(t, client.Run(t, "api", ""), exitFailure, "from your address")
	}
}

func TestIPv6(t *testing.T) {
	probe, err := net.Listen("tcp", "[::1]:0")
	if err != nil {
		t.Skip("this machine has no IPv6 loopback")
	}
	probe.Close()
	start(t, func(s *settings) { s.listen = "[::1]:0" }).guest().Bot(t).OK("new duel")
}

func TestNewConnectionsAreRefusedByNameAndThenAtTheDoor(t *testing.T) {
	h := start(t, func(s *settings) { trustLoopback(s); s.Limits.NewPerMinute = 1 })
	eager := h.from("192.0.2.1")
	ends(t, eager.Bot(t).Client.Run(t, "api", ""), exitFailure, "the limit is 1 a minute")
	ends(t, eager.Run(t, "api", ""), exitFailure, "the limit is 1 a minute")
	eventually(t, "a refusal before the handshake", func() bool {
		client, err := eager.Dial()
		if err == nil {
			client.Close()
		}
		return err != nil
	})
	h.from("192.0.2.2").Bot(t)
}

func halfOpen(t *testing.T, h *host, sent string) net.Conn {
	wire, err := net.Dial("tcp", h.address)
	check(t, err)
	t.Cleanup(func() { wire.Close() })
	_, _ = io.WriteString(wire, sent) // it may have been pushed out already
	return wire
}

// stalledExchange is a version line and the start of a packet that never ends.
var stalledExchange = "SSH-2.0-test\r\n\x00\x00\x04\x04\x04" + strings.Repeat("x", 300)

func TestHalfOpenConnectionsKeepNobodyOut(t *testing.T) {
	h := start(t, func(s *settings) {
		s.Limits.Connections, s.Limits.PerAddress, s.Limits.NewPerMinute, s.Limits.Handshakes = 2, 2, 20, 50
	})
	early := h.guest().Bot(t)
	for i := range 2000 {
		sent := []string{"", "SSH-2.0-test\r\n"}[i%2]
		if i%20 == 0 {
			sent = stalledExchange
		}
		wire := halfOpen(t, h, sent)
		go func() { _, _ = io.Copy(io.Discard, wire); wire.Close() }()
	}
	eventually(t, "the oldest to be pushed out", func() bool { return h.refusedFor(causeTooManyHandshakes) >= 1900 })
	h.guest().Bot(t).OK("new duel")
	early.OK("new duel")
}

func TestHandshakesTimeOut(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.Handshake = 300 * time.Millisecond })
	for _, sent := range []string{"", "SSH-2.0-test\r\n", stalledExchange} {
		wire := halfOpen(t, h, sent)
		check(t, wire.SetDeadline(time.Now().Add(sshtest.Patience)))
		if _, err := io.Copy(io.Discard, wire); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatalf("%q is still open", sent)
		}
	}
	eventually(t, "three timeouts", func() bool { return h.refusedFor(causeHandshake) == 3 })
}

func TestTheDoorForgetsAnAddressOnceItHasRested(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.NewPerMinute = 5 })
	began := time.Now()
	h.guest().Run(t, "api", "")
	h.awaitNoConnections(t)
	if h.door.forget(began); len(h.door.sources) != 1 {
		t.Fatal("forgotten at once")
	}
	if h.door.forget(time.Now().Add(time.Minute)); len(h.door.sources) != 0 {
		t.Fatal("still known after a minute")
	}
}
