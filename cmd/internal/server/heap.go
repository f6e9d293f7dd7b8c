package server

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
)

// heapRoom decides when garbage is collected. On a small server that is brief, and
// memory is what the host pays for. With many connections it is over a second of
// work, for which moves have to wait, so it is put off for as long as may be.
type heapRoom struct {
	hostLimit int64 // GOMEMLIMIT
	target    heapTarget
}

type heapTarget struct {
	percent int   // as GOGC
	limit   int64 // as GOMEMLIMIT
}

const (
	percentStep     = 50
	connectionsStep = 1500 // connections for each percentStep

	manyConnections = 7500
	largeRoom       = 7        // times what the last collection kept
	keptByEach      = 50 << 10 // bytes at least, as that collection may have run with fewer connections
	countedIn       = 500      // connections, since each new target stops the world for a moment
)

func newHeapRoom() *heapRoom { return &heapRoom{hostLimit: debug.SetMemoryLimit(-1)} }

// targetFor sets only a limit for many connections, because with any percent
// Go collects every two minutes.
func (h *heapRoom) targetFor(connections int) heapTarget {
	if connections < manyConnections {
		return heapTarget{percentStep * (1 + connections/connectionsStep), h.hostLimit}
	}
	last := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(last)
	kept := max(int64(last[0].Value.Uint64()+last[1].Value.Uint64()), int64(connections/countedIn*countedIn)*keptByEach)
	return heapTarget{-1, min(largeRoom*kept, h.hostLimit)}
}

// fit leaves a GOGC of the host's alone.
func (h *heapRoom) fit(connections int) {
	if target := h.targetFor(connections); target != h.target && os.Getenv("GOGC") == "" {
		h.target = target
		debug.SetMemoryLimit(target.limit)
		debug.SetGCPercent(target.percent)
	}
}
