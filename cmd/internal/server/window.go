package server

import (
	"cmp"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/tui"
)

// window brings a front end the latest size, and never waits for it.
type window struct {
	mu      sync.Mutex
	resized chan tui.Size  // holds one
	tell    func(tui.Size) // takes the place of resized once it is set
}

func (w *window) resize(payload []byte) bool {
	var size struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.tell != nil {
		w.tell(windowSize(size.Width, size.Height))
		return true
	}
	select {
	case <-w.resized:
	default:
	}
	w.resized <- windowSize(size.Width, size.Height)
	return true
}

func (w *window) onResize(tell func(tui.Size)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tell = tell
	select {
	case early := <-w.resized:
		tell(early)
	default:
	}
}

func windowSize(width, height uint32) tui.Size {
	return tui.Size{Width: int(min(cmp.Or(width, 80), maxSide)), Height: int(min(cmp.Or(height, 24), maxSide))}
}
