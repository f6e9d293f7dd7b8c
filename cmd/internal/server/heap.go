package server

import (
	"os"
	"runtime/debug"
)

// With a large crowd a garbage collection takes over a second, and delays moves.
// The heap may then grow further between two, which trades memory for fewer delays.
const (
	roomyFrom    = 6000 // connections
	roomyDownTo  = 5000
	roomyPercent = 300
)

// heapRoom fits the collector's target to the crowd, unless the host has set GOGC.
type heapRoom struct {
	roomy bool
	usual int
}

func (h *heapRoom) fit(connections int) {
	switch {
	case !h.roomy && connections >= roomyFrom && os.Getenv("GOGC") == "":
		h.roomy, h.usual = true, debug.SetGCPercent(roomyPercent)
	case h.roomy && connections < roomyDownTo:
		h.roomy = false
		debug.SetGCPercent(h.usual)
	}
}
