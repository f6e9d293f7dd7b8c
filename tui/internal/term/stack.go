package term

import "sync"

// A goroutine keeps the stack that its deepest call needed. Updating a model and
// drawing it need tens of kilobytes, so the goroutines that last as long as a
// session never do that themselves.

// aside runs f on a goroutine that then ends.
func aside(f func()) {
	var done sync.WaitGroup
	done.Go(func() { growStack(); f() })
	done.Wait()
}

// growStack takes in one step, while there are few frames to move, the stack that drawing would double its way to.
//
//go:noinline
func growStack() { use(make([]byte, 20<<10)[:1]) }

//go:noinline
func use([]byte) {}
