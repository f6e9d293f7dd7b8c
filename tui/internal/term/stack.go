package term

import (
	"runtime"
	"sync"
)

// A goroutine keeps the stack that its deepest call needed. Updating a model and
// drawing it need tens of kilobytes, so the goroutines that last as long as a
// session never do that themselves.

// aside runs f on a goroutine that then ends.
func aside(f func()) {
	var done sync.WaitGroup
	done.Go(func() { growStack(false); f() })
	done.Wait()
}

// growStack gets in one step, while there are few calls to move, the 16 KB that
// drawing would double its way to. Its argument is false: only its size counts.
//
//go:noinline
func growStack(use bool) {
	if use {
		var room [9 << 10]byte
		runtime.KeepAlive(&room)
	}
}
