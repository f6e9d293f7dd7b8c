package term

import (
	"runtime"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// The goroutines that last as long as a session never update or draw, because a
// goroutine keeps the stack that its deepest call needed. They do not allocate
// either. During a garbage collection, each goroutine that allocates must first
// mark 64 KB of the heap, and thousands of them doing so would stall the server.

// shortStack handles Bubble Tea's messages, each on a goroutine that then ends,
// so that the caller's stack stays short.
type shortStack struct {
	msg  tea.Msg
	cmd  tea.Cmd
	done sync.WaitGroup
	run  func()
}

func newShortStack(handle func(tea.Msg) tea.Cmd) *shortStack {
	s := &shortStack{}
	s.run = func() {
		defer s.done.Done()
		growStack(false)
		s.cmd = handle(s.msg)
	}
	return s
}

func (s *shortStack) handle(msg tea.Msg) (cmd tea.Cmd) {
	s.msg = msg
	s.done.Add(1)
	go s.run()
	s.done.Wait()
	cmd, s.msg, s.cmd = s.cmd, nil, nil
	return cmd
}

// growStack grows the stack to the 16 KB that drawing needs. One step now, with few
// frames to copy, is cheaper than doubling several times in the middle of drawing.
// Callers pass false: the array is there only to make the function's frame large.
//
//go:noinline
func growStack(use bool) {
	if use {
		var room [9 << 10]byte
		runtime.KeepAlive(&room)
	}
}
