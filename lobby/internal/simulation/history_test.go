package simulation

import (
	"flag"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"time"
)

var lastLines = flag.Int("last", 60, "how many `lines` of what led to it a failure prints")

// history is what has happened in a world. Lines are formatted only for a failure.
type history struct {
	mu    sync.Mutex
	lines []historyLine
}

type historyLine struct {
	at     time.Duration
	format string
	args   []any
}

func (h *history) add(at time.Duration, format string, args []any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = append(h.lines, historyLine{at, format, args})
}

func (h *history) String() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	var text strings.Builder
	for _, line := range h.lines[max(0, len(h.lines)-*lastLines):] {
		fmt.Fprintf(&text, "%14v  %s\n", line.at, fmt.Sprintf(line.format, line.args...))
	}
	return text.String()
}

// watchForHang ends a run that hangs, and says where. A bubble cannot notice that
// by itself, as the lobby's timers keep its time going. A call that waits for the loop needs world.ask.
func (h *history) watchForHang(test string) (stop func() bool) {
	return time.AfterFunc(2*time.Minute, func() {
		debug.SetTraceback("all")
		panic(fmt.Sprintf("%s hangs: is it a deadlock, or a step that never ends?\n%s", test, h))
	}).Stop
}

// serverLog collects what the lobby logs.
type serverLog struct {
	mu    sync.Mutex
	lines []string
}

func (l *serverLog) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

func (l *serverLog) take() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	lines := l.lines
	l.lines = nil
	return lines
}
