package server

import (
	"runtime/metrics"
	"testing"
)

func gcPercent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestOnlyALargeCrowdGetsARoomierHeap(t *testing.T) {
	var room heapRoom
	usual := gcPercent()
	for _, c := range []struct {
		gogc        string
		connections int
		want        uint64
	}{{"", roomyFrom - 1, usual}, {"", roomyFrom, roomyPercent}, {"", roomyDownTo, roomyPercent}, {"", roomyDownTo - 1, usual}, {"50", roomyFrom, usual}} {
		t.Setenv("GOGC", c.gogc)
		if room.fit(c.connections); gcPercent() != c.want {
			t.Errorf("%+v: got %d", c, gcPercent())
		}
	}
}
