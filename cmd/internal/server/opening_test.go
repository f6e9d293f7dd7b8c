package server

import (
	"bufio"
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"tsuefa/cmd/internal/sshtest"
)

func TestAClientThatWaitsForTheServersAlgorithmsGetsThem(t *testing.T) {
	t.Parallel()
	h := start(t, func(s *settings) { s.Limits.Handshake = 20 * time.Second })
	wire := halfOpen(t, h, "SSH-2.0-patient\r\n")
	check(t, wire.SetDeadline(time.Now().Add(sshtest.Patience)))
	in := bufio.NewReader(wire)
	if version, _ := in.ReadString('\n'); version != versionLine {
		t.Fatal(version)
	}
	contains(t, readHostKeyAlgorithms(in)[0], "ssh-ed25519")
}

func TestAnyOpeningIsReadWithoutAPanic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		body := rapid.SliceOfN(rapid.SampledFrom([]byte{0, 0, 0, 1, 20, 'a', 255}), 0, 40).Draw(t, "body")
		packet := append([]byte{0, 0, 0, rapid.ByteMax(50).Draw(t, "length")}, body...)
		if o := (opening{hostKeys: readHostKeyAlgorithms(bytes.NewReader(packet))}); !o.mayNeedRSA() {
			t.Fatal(o)
		}
	})
}

func TestOnlyTheServersOwnMachineIsToldWhyItIsUnwell(t *testing.T) {
	h := start(t, trustLoopback)
	check(t, AskHealth(h.address, sshtest.Patience))
	check(t, h.Lobby.Close())
	cause := h.Lobby.Check().Error()
	if err := AskHealth(h.address, sshtest.Patience); err == nil || err.Error() != cause {
		t.Fatal(err)
	}
	var answer bytes.Buffer
	_, _ = answer.ReadFrom(halfOpen(t, h, h.from("192.0.2.1").Header+healthVersion+"\r\n"))
	if contains(t, answer.String(), unhealthy); bytes.Contains(answer.Bytes(), []byte(cause)) {
		t.Fatal(answer.String())
	}
}

func TestTheClockStandsWhileNobodyAdvancesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClock(4 * time.Second)
		var heard stamp
		c.mark(&heard)
		for _, wait := range []time.Duration{2 * time.Second, time.Hour, 2 * time.Second} {
			time.Sleep(wait)
			c.advance()
		}
		if got := c.since(&heard); got != 8*time.Second {
			t.Fatal(got)
		}
	})
}
