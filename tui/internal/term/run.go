// Package term runs a Bubble Tea program on a remote terminal at little cost.
// It stands in for Bubble Tea's renderer and input reader, which hold over half
// a megabyte a session: frames are drawn on shared canvases, only a compact copy
// of the last is kept, and only what changed is sent.
package term

import (
	"cmp"
	"context"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tsuefa/tui/internal/draw"
)

// Model is a Bubble Tea model whose view is drawn on a canvas.
type Model interface {
	// Update takes a Key, a Wake, a Tick, or what one of its commands returned.
	Update(tea.Msg) tea.Cmd
	Draw(*draw.Canvas)
}

// Wake is the first message, and then follows each signal on Input.Wake.
type Wake struct{}

// Tick comes when the time that the last frame asked for has passed.
type Tick struct{}

// Input is what a session listens to.
type Input struct {
	Keys     io.Reader
	OnResize func(func(Size)) // has a function called with each new size of the window
	Wake     <-chan struct{}  // holds one signal
	OnWake   func(func())     // has a function run, on its own goroutine, whenever Wake gets one
	Done     <-chan struct{}  // once it is closed, a Wake is the last, and is never put off

	// AwaitReceipt returns once the client has got all that was written. It is nil if that takes no time.
	AwaitReceipt func()
}

// The program's own messages.
type (
	received struct {
		bytes [128]byte
		count int
		at    time.Time
	}
	failed struct{ err error }
)

// Run shows the model until it quits, the context ends or the input does. A
// panic comes back as an error. The caller then closes the screen, and the
// input: until then one goroutine is still reading it.
func Run(ctx context.Context, m Model, screen *Screen, in Input) error {
	running, stop := context.WithCancel(context.Background())
	defer stop()
	p := newProgram(m, screen, in.Wake, in.Done)
	p.awaitReceipt = in.AwaitReceipt
	p.alarm.scheduler.screens.Add(1)
	defer p.alarm.scheduler.screens.Add(-1)
	_, p.first = p.Update(Wake{})
	if in.OnWake != nil {
		in.OnWake(p.wake)
	}
	if in.OnResize != nil {
		in.OnResize(p.resize)
	}
	go read(running, p.tea, in.Keys)
	defer context.AfterFunc(ctx, p.tea.Quit)()
	_, err := p.tea.Run()
	return cmp.Or(p.end(), err)
}

func newProgram(m Model, screen *Screen, signals, done <-chan struct{}) *program {
	p := &program{model: m, screen: screen, signals: signals, input: NewDecoder(screen.client)}
	p.alarm = alarm{scheduler: cmp.Or(screen.scheduler, &sharedScheduler), ring: p.ring, done: done}
	p.shortStack = newShortStack(func(msg tea.Msg) tea.Cmd { return p.locked(func() { p.step(msg) }) })
	p.tea = tea.NewProgram(p, tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics(), tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.NoTTY))
	return p
}

func read(running context.Context, p *tea.Program, keys io.Reader) {
	defer p.Send(tea.QuitMsg{})
	next, last := new(received), new(received) // when Send returns, the program is done with the message before
	for running.Err() == nil {
		n, err := keys.Read(next.bytes[:])
		if n > 0 {
			next.count, next.at = n, time.Now()
			p.Send(next)
			next, last = last, next
		}
		if err != nil {
			return
		}
	}
}
