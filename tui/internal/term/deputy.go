package term

import (
	"runtime"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// The goroutines that last as long as a session never update or draw, since a
// goroutine keeps the stack that its deepest call needed. They do not allocate
// either: during a collection, each one that does must first mark 64 KB of the
// heap, and a crowd of them would hurry the collection into a stall.

// deputy handles Bubble Tea's messages, each on a goroutine that then ends.
type deputy struct {
	msg  tea.Msg
	cmd  tea.Cmd
	done sync.WaitGroup
	run  func()
}

func newDeputy(handle func(tea.Msg) tea.Cmd) *deputy {
	d := &deputy{}
	d.run = func() {
		defer d.done.Done()
		growStack(false)
		d.cmd = handle(d.msg)
	}
	return d
}

func (d *deputy) handle(msg tea.Msg) (cmd tea.Cmd) {
	d.msg = msg
	d.done.Add(1)
	go d.run()
	d.done.Wait()
	cmd, d.msg, d.cmd = d.cmd, nil, nil
	return cmd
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
