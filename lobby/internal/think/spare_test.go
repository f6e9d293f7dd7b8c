package think

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestSpareWorkCostsAComputerPlayerOnePieceAndNoEffort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const piece = 10 * time.Millisecond
		p := NewPool()
		p.cores = NewTurns(1)
		for range 50 {
			go func() { _ = p.Spare(t.Context(), asker(1, 1), func() { time.Sleep(piece) }) }()
		}
		synctest.Wait()
		start := time.Now()
		err := p.Run(t.Context(), asker(1, 1), func(effort float64) {
			if waited := time.Since(start); waited > piece || effort != 1 {
				t.Errorf("it waited %v, and has an effort of %v", waited, effort)
			}
		})
		if time.Sleep(50 * piece); err != nil {
			t.Error(err)
		}
	})
}
