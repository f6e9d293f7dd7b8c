package server

import (
	"cmp"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/tui"
)

// window brings a front end the latest size, and never waits for it.
type window struct {
	mu    sync.Mutex
	tell  func(tui.Size) // nil until the front end has started
	early *tui.Size      // the latest size that came before then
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
	if latest := windowSize(size.Width, size.Height); w.tell != nil {
		w.tell(latest)
	} else {
		w.early = &latest
	}
	return true
}

func (w *window) onResize(tell func(tui.Size)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tell = tell
	if w.early != nil {
		tell(*w.early)
	}
}

func windowSize(width, height uint32) tui.Size {
	return tui.Size{Width: int(min(cmp.Or(width, 80), maxSide)), Height: int(min(cmp.Or(height, 24), maxSide))}
}
