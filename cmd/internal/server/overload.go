package server

import (
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"time"

	"tsuefa/lobby"
)

// A server is overloaded when, even with clock ticks and animations given up,
// half of its work waits this long for a core. Only a crowd can be the cause.
const (
	overloadWait  = 100 * time.Millisecond
	overloadCrowd = 1000 // connections
)

// waits measures how long goroutines have waited for a core, between one look and the next.
type waits struct{ counted []uint64 }

func (w *waits) mostlyLong() bool {
	sample := []metrics.Sample{{Name: "/sched/latencies:seconds"}}
	metrics.Read(sample)
	return w.mostlyLongIn(sample[0].Value.Float64Histogram())
}

func (w *waits) mostlyLongIn(h *metrics.Float64Histogram) bool {
	var all, long uint64
	for i, before := range w.counted {
		if all += h.Counts[i] - before; h.Buckets[i] >= overloadWait.Seconds() {
			long += h.Counts[i] - before
		}
	}
	w.counted = slices.Clone(h.Counts)
	return 2*long > all
}

// turnstile keeps a flood of key exchanges, as after a restart, behind the work
// of those who are in. It holds nobody up on a server with a core to spare.
type turnstile struct{ mu sync.Mutex }

// pass lets one caller through each time that all other work has had its turn.
func (t *turnstile) pass() {
	t.mu.Lock()
	defer t.mu.Unlock()
	runtime.Gosched()
}

// enteringAtOnce is enough for their writes to share a sync of the disk.
const enteringAtOnce = 32

// connect lets only a few visitors into the lobby at a time. A player's clock
// runs from then on, so the first frame must not queue behind thousands of others.
func (s *Server) connect(v lobby.Visitor) (*lobby.Session, error) {
	s.entering <- struct{}{}
	defer func() { <-s.entering }()
	return s.Lobby.Connect(v)
}
