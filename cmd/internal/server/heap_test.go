package server

import (
	"runtime/debug"
	"testing"
)

func TestTheHeapsRoomGrowsWithTheCrowd(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	var room heapRoom
	for _, c := range []struct {
		gogc              string
		connections, want int
	}{{"", 0, 50}, {"", 2000, 100}, {"", 7500, 300}, {"", 50000, 300}, {"", 1499, 50}, {"200", 10000, 50}} {
		t.Setenv("GOGC", c.gogc)
		room.fit(c.connections)
		if got := debug.SetGCPercent(c.want); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
