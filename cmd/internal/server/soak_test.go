package server

import (
	"flag"
	"runtime"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

var soak = flag.Int("soak", 120, "connections in TestSoak")

// visit brings three connections to a match, and cuts them off at one of its stages.
func visit(t *testing.T, h *host, regular sshtest.Visitor, stage int) {
	// Connected by hand, because a cleanup would keep each client on the heap.
	dial := func(v sshtest.Visitor) *sshtest.Client {
		client, err := v.Dial()
		check(t, err)
		return client
	}
	first, second, third := dial(regular), dial(h.guest()), dial(h.guest())
	defer first.Wire.Close()
	defer second.Wire.Close()
	defer third.Wire.Close()
	red, err := first.API(t, "api")
	check(t, err)
	blue, err := second.API(t, "api")
	check(t, err)
	code := sshtest.Seat("duel", red, blue)

	screens, err := third.NewSession()
	check(t, err)
	_, _ = screens.StdinPipe() // held open
	frames, _ := screens.StdoutPipe()
	check(t, screens.RequestPty("xterm", 24, 80, nil))
	check(t, screens.Start([]string{"watch ", "text watch "}[stage%2]+code))
	_, err = frames.Read(make([]byte, 1))
	check(t, err)

	switch stage % 10 {
	case 0:
		sshtest.PlayOut(t, red, blue)
	case 1, 2, 3:
		red.OK("resign")
	default:
		sshtest.Begin(red, blue)
		second.Wire.Close()
		red.OK("resign")
	}
}

func TestSoakLeavesGoroutinesAndHeapWhereTheyBegan(t *testing.T) {
	h := start(t, nil)
	regular := h.player("anna")
	run := func(visits int) {
		for stage := range visits {
			visit(t, h, regular, stage)
			h.awaitNoSessions(t)
		}
		h.awaitNoConnections(t)
		eventually(t, "the tables to be cleared", func() bool { return h.Lobby.Stats().Tables == 0 })
		h.log.Clear()
	}
	run(10) // fills what is made once
	goroutines, heap := runtime.NumGoroutine(), liveHeap()
	run((*soak + 2) / 3)
	eventually(t, "the goroutines to end", func() bool { return runtime.NumGoroutine() <= goroutines })
	after := liveHeap()
	t.Logf("goroutines %d, then %d; heap %d KB, then %d KB", goroutines, runtime.NumGoroutine(), heap>>10, after>>10)
	if after > heap+512<<10 {
		t.Fatal("the heap has grown")
	}
}
