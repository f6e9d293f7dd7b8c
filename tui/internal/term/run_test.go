package term

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

// echo shows the last key, and misbehaves on request.
type echo struct {
	screen *Screen
	last   string
	frames int
}

func (e *echo) Update(msg tea.Msg) tea.Cmd {
	k, ok := msg.(Key)
	if !ok {
		return nil
	}
	switch e.last = k.Name; k.Name {
	case "q":
		e.screen.Quit()
	case "u":
		panic("in update")
	case "c":
		return tea.Batch(func() tea.Msg { return nil }, func() tea.Msg { panic("in a command") })
	}
	return nil
}

func (e *echo) Draw(c *draw.Canvas) {
	if e.frames++; e.last == "d" {
		panic("in draw")
	}
	c.Title = "echo"
	c.Text(c.Bounds(), "key "+e.last, draw.Warning)
	c.Clickable(c.Bounds().Row(1), draw.Target{Key: "button"})
}

type rig struct {
	echo
	terminal *vt.Emulator
	keys     *io.PipeWriter
	cancel   func()
	result   chan error
}

// start runs inside a synctest bubble, which fails if any goroutine is left.
func start(t *testing.T) *rig {
	r := &rig{terminal: vt.NewEmulator(80, 24), result: make(chan error, 1)}
	r.screen = NewScreen(r.terminal, Client{Term: "xterm"}, Size{})
	ctx, cancel := context.WithCancel(t.Context())
	in, keys := io.Pipe()
	r.keys, r.cancel = keys, cancel
	go func() {
		r.result <- errors.Join(Run(ctx, &r.echo, r.screen, Input{Keys: in}), r.screen.Close(), in.Close())
	}()
	synctest.Wait()
	return r
}

func (r *rig) send(text string) {
	_, _ = io.WriteString(r.keys, text)
	synctest.Wait()
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for name, way := range map[string]struct {
		leave func(*rig)
		err   string
	}{
		"quit with input pending": {leave: func(r *rig) { r.send("q" + strings.Repeat("x", 999)) }},
		"end of input":            {leave: func(r *rig) { r.keys.Close() }},
		"context":                 {leave: func(r *rig) { r.cancel() }},
		"panic in update":         {func(r *rig) { r.send("u") }, "panic: in update"},
		"panic in draw":           {func(r *rig) { r.send("d") }, "panic: in draw"},
		"panic in a command":      {func(r *rig) { r.send("c") }, "panic: in a command"},
		"endless paste":           {func(r *rig) { r.send("\x1b[200~" + strings.Repeat("x", 1<<20)) }, "64 KB"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := start(t)
				if !r.terminal.IsAltScreen() || !r.terminal.CursorHidden() {
					t.Error("the full screen did not open")
				}
				way.leave(r)
				if err := <-r.result; (err == nil) != (way.err == "") || err != nil && !strings.Contains(err.Error(), way.err) {
					t.Errorf("ended with %v, want %q", err, way.err)
				}
				if r.terminal.IsAltScreen() || r.terminal.CursorHidden() || r.screen.mouse || r.screen.title != "" {
					t.Error("the terminal was not restored")
				}
			})
		})
	}
}

func TestLoneEscClicksAndIdleness(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t)
		r.send("\x1b")
		time.Sleep(escapeWait)
		if synctest.Wait(); r.last != Esc {
			t.Errorf("a lone Esc gave %q", r.last)
		}
		if r.send("\x1b[<0;5;2M"); !strings.HasPrefix(r.terminal.String(), "key button") {
			t.Errorf("a click gave %q", r.last)
		}
		before := r.frames
		time.Sleep(time.Hour)
		if synctest.Wait(); r.frames != before {
			t.Errorf("drew %d frames while idle", r.frames-before)
		}
		r.send("q")
	})
}

func TestOfTheSizesThatComeDuringAFrameTheLastCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sent, out := io.Pipe()
		in, keys := io.Pipe()
		defer keys.Close()
		model := &echo{screen: NewScreen(out, Client{Term: "xterm"}, Size{})}
		var resize func(Size)
		go func() {
			_ = Run(t.Context(), model, model.screen, Input{Keys: in, OnResize: func(f func(Size)) { resize = f }})
		}()
		readFrame := func() {
			_, _ = sent.Read(make([]byte, 1<<16))
			synctest.Wait()
		}
		readFrame()
		resize(Size{50, 20})
		synctest.Wait() // nobody reads its frame
		for width := range 30 {
			resize(Size{61 + width, 30})
		}
		_, _ = sent.Read(make([]byte, 1<<16))
		readFrame()
		if got := model.screen.Size(); got != (Size{90, 30}) || model.frames != 3 {
			t.Errorf("after %d frames the size is %v", model.frames, got)
		}
	})
}
