package uptime

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyTimeThatTheProcessRanCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := Start(Time(time.Hour))
		defer c.Stop()
		gaps := make(chan struct{}, 9)
		c.OnGap(func() { gaps <- struct{}{} })
		check := func(what string, ran time.Duration, gapsSeen int) {
			t.Helper()
			got := c.Now().Sub(c.Started)
			synctest.Wait()
			if got != ran || len(gaps) != gapsSeen {
				t.Errorf("%s: %v have counted, with %d gaps; want %v and %d", what, got, len(gaps), ran, gapsSeen)
			}
		}
		standStill := func(d time.Duration) {
			synctest.Wait()
			c.timer.Stop()
			time.Sleep(d)
		}

		time.Sleep(time.Hour)
		check("an idle hour", time.Hour, 0)
		standStill(3 * time.Minute)
		check("stopped while idle", time.Hour, 1)

		deadline := c.Now().Add(10 * time.Second)
		c.WatchUntil(deadline)
		time.Sleep(4 * time.Second)
		standStill(2 * time.Second)
		check("stopped while watched", time.Hour+4*time.Second, 2)
		if left := time.Until(c.Wall(deadline)); left != 6*time.Second {
			t.Errorf("the deadline is %v away", left)
		}
	})
}

func TestNeverIsNotTheEarliest(t *testing.T) {
	if got := Earliest(0, 7, 0, 5); got != 5 || Earliest(0, 0) != 0 || Time(0).Reached(9) {
		t.Errorf("got %d", got)
	}
}
