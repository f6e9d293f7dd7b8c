package lock_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/lock"
)

func TestAMutexServesItsWaitersInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu lock.Mutex
		var served []int
		mu.Lock()
		for i := range 3 {
			go func() {
				mu.Lock()
				defer mu.Unlock()
				served = append(served, i)
			}()
			synctest.Wait()
		}
		lobbytest.Equal(t, "served while it is held", len(served), 0)
		mu.Unlock()
		synctest.Wait()
		lobbytest.Equal(t, "the order", fmt.Sprint(served), "[0 1 2]")
	})
}

func TestAClosedGateWaitsForWhatIsInside(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g lock.Gate
		lobbytest.Equal(t, "open", g.Enter(), true)
		time.AfterFunc(time.Minute, g.Leave)
		g.Close()
		lobbytest.Equal(t, "open after Close", g.Enter(), false)
		start := time.Now()
		g.Wait()
		lobbytest.Equal(t, "the wait", time.Since(start), time.Minute)
	})
}
