package server

import (
	"os"
	"runtime/debug"
)

// gcPercent is how far the heap may grow between two garbage collections. On a
// small server they are brief, and memory is what the host pays for. With a
// large crowd each takes a second of work, for which moves have to wait.
func gcPercent(connections int) int { return 50 * min(1+connections/1500, 6) }

// heapRoom fits the collector's target to the crowd, unless the host has set GOGC.
type heapRoom struct{ percent int }

func (h *heapRoom) fit(connections int) {
	if percent := gcPercent(connections); percent != h.percent && os.Getenv("GOGC") == "" {
		h.percent = percent
		debug.SetGCPercent(percent)
	}
}
