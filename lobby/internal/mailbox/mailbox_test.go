package mailbox

import (
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFullBoxKeepsTheNewestAndTheLatestPinned(t *testing.T) {
	var b Box[int]
	for posts := range 3 * Size {
		for _, pinned := range []int{-1, 0, posts / 2, posts - 1} {
			var want []int
			for n := range posts {
				b.Post(n, n <= pinned)
				want = append(want, n)
			}
			if want = want[max(0, posts-Size):]; posts > Size && pinned >= 0 && pinned < want[0] {
				want[0] = pinned
			}
			if got := b.Take(); !slices.Equal(got, want) {
				t.Fatalf("%d posts, pinned up to %d: got %v", posts, pinned, got)
			}
		}
	}
}

func TestAFewAreWokenAtOnceAndACrowdInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var crowd Crowd
		bells := make([]Bell, 3*crowdSize)
		for i := range bells {
			bells[i] = NewBell()
			crowd.Ring(&bells[i], len(bells))
			crowd.Ring(&bells[i], len(bells)) // which takes no second turn
		}
		player := NewBell()
		if crowd.Ring(&player, crowdSize); len(player.C) != 1 {
			t.Fatal("one of a few waits behind the crowd")
		}
		for turn, wait := range []time.Duration{0, crowdDelay, crowdPace, crowdPace} {
			time.Sleep(wait)
			synctest.Wait()
			for i := range bells {
				if woken := len(bells[i].C) == 1; woken != (i < turn*crowdSize) {
					t.Fatalf("turn %d: bell %d has rung: %v", turn, i, woken)
				}
			}
		}
	})
}

func TestAReaderWithoutAGoroutineIsCalledForEachSignal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int64
		b := NewBell()
		b.Ring() // before anybody listens
		b.OnRing(func() { <-b.C; calls.Add(1) })
		synctest.Wait()
		b.Ring()
		if synctest.Wait(); calls.Load() != 2 {
			t.Fatalf("%d calls", calls.Load())
		}
	})
}
