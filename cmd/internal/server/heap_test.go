package server

import (
	"math"
	"runtime/debug"
	"testing"
)

func TestTheHeapsRoomGrowsWithTheConnections(t *testing.T) {
	const none = math.MaxInt64
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for _, c := range []struct {
		gogc        string
		hostLimit   int64
		connections []int
		want        heapTarget
	}{
		{"", none, []int{0}, heapTarget{50, none}},
		{"", none, []int{0, 7499}, heapTarget{250, none}},
		{"", none, []int{7500, 10499}, heapTarget{-1, 3_500_000 << 10}},
		{"", none, []int{7500, 2000}, heapTarget{100, none}},
		{"", 1 << 30, []int{7500}, heapTarget{-1, 1 << 30}},
		{"", 3 << 30, []int{7500, 0}, heapTarget{50, 3 << 30}},
		{"100", none, []int{7500}, heapTarget{100, none}},
	} {
		t.Setenv("GOGC", c.gogc)
		debug.SetGCPercent(100)
		debug.SetMemoryLimit(c.hostLimit)
		room := newHeapRoom()
		for _, n := range c.connections {
			room.fit(n)
		}
		if got := (heapTarget{debug.SetGCPercent(100), debug.SetMemoryLimit(-1)}); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
