package tuitest

import (
	"testing"
	"testing/synctest"
	"time"
)

// InBubble runs a test alongside the others, on a fake clock that starts with the
// year 2000. A Visitor needs one: only there can it tell that the server has
// nothing left to do, so that no test depends on the machine's speed or the date.
func InBubble(t *testing.T, test func(*testing.T)) {
	t.Parallel()
	synctest.Test(t, test)
}

// Bubble is InBubble for a subtest.
func Bubble(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { InBubble(t, test) })
}

// Pass lets time go by, and all that it sets off happen.
func Pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
