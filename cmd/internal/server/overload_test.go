package server

import (
	"errors"
	"net/netip"
	"testing"
	"time"
)

func TestOnlyALastingBacklogIsAnOverload(t *testing.T) {
	for waits, want := range map[string]bool{"LL": false, "LLsLsL": false, "LLL": true, "LLLLLLs": true, "LLLLLLss": false} {
		var b backlog
		for _, wait := range waits {
			b.note(map[rune]time.Duration{'L': overloadWait, 's': overloadWait - 1}[wait])
		}
		if b.lasting() != want {
			t.Errorf("after the long and short waits %s, overloaded is not %v", waits, want)
		}
	}
}

func TestAnOverloadedServerIsFullForNewcomersOnly(t *testing.T) {
	d := newDoor(Limits{Connections: 2 * overloadConnections})
	admit := func(expected bool) error {
		c := &conn{address: netip.MustParseAddr("192.0.2.1")}
		d.arrive(c)
		if refusal := d.admit(c, expected); refusal != nil {
			return refusal
		}
		return nil
	}
	d.overloaded.Store(true)
	for range overloadConnections {
		check(t, admit(false))
	}
	if err := admit(false); !errors.Is(err, errFull) {
		t.Fatalf("a newcomer gets %v", err)
	}
	check(t, admit(true))
	d.overloaded.Store(false)
	check(t, admit(false))
}
