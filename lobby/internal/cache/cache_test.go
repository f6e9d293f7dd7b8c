package cache

import (
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestAThingIsMadeOnceAndNotDroppedWhileHeld(t *testing.T) {
	var c Held[string, *int]
	create := func() *int { return new(int) }
	first, second := c.Hold("a", create), c.Hold("a", create)
	if c.Release("a"); first != second || c.Drop("a") || !c.InUse("a") {
		t.Fatal("two holds did not share and keep one thing")
	}
	if c.Release("a"); c.InUse("a") || c.Get("a") != first {
		t.Fatal("a released thing should stay, unused, until it is dropped")
	}
	if !c.Drop("a") || c.Len() != 0 || c.Hold("a", create) == first {
		t.Fatal("it was not dropped")
	}
}

func TestAValueIsReadAgainOnlyAfterAChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var v Value[int]
		reads := 0
		want := func(n int, minAge time.Duration, meanwhile func()) {
			t.Helper()
			if got, err := v.Get(minAge, func() (int, error) { meanwhile(); reads++; return reads, nil }); got != n || err != nil {
				t.Fatalf("got read %d and %v, want read %d", got, err, n)
			}
		}
		if _, err := v.Get(0, func() (int, error) { return 0, io.EOF }); !errors.Is(err, io.EOF) {
			t.Fatal(err)
		}
		want(1, time.Second, v.Invalidate) // a failure is not kept
		want(2, 0, func() {})              // nor what changed during the read
		want(2, 0, func() {})
		v.Invalidate()
		want(2, time.Second, func() {})
		time.Sleep(time.Second)
		want(3, time.Second, func() {})
	})
}
