package server

import (
	"errors"
	"net/netip"
	"runtime/metrics"
	"testing"
)

func TestOnlyTheLatestWaitsCount(t *testing.T) {
	var w waits
	for i, c := range []struct {
		short, long uint64
		want        bool
	}{{1000, 0, false}, {1001, 5, true}, {1010, 6, false}, {1010, 6, false}} {
		if got := w.mostlyLongIn(&metrics.Float64Histogram{Buckets: []float64{0, 0.2, 1}, Counts: []uint64{c.short, c.long}}); got != c.want {
			t.Errorf("look %d: got %v", i, got)
		}
	}
}

func TestAnOverloadedServerIsFullForNewcomersOnly(t *testing.T) {
	d := newDoor(Limits{Connections: 2 * overloadCrowd})
	admit := func(expected bool) error {
		c := &conn{address: netip.MustParseAddr("192.0.2.1")}
		d.arrive(c)
		if refusal := d.admit(c, expected); refusal != nil {
			return refusal
		}
		return nil
	}
	d.overloaded.Store(true)
	for range overloadCrowd {
		check(t, admit(false))
	}
	if err := admit(false); !errors.Is(err, errFull) {
		t.Fatalf("a newcomer gets %v", err)
	}
	check(t, admit(true))
	d.overloaded.Store(false)
	check(t, admit(false))
}
