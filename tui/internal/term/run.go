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

	// AwaitReceipt returns once the client has got all that was written. It is nil if that takes no time.
	AwaitReceipt func()
}

// Run shows the model until it quits, the context ends or the input does. A
// panic comes back as an error. The caller then closes the screen, and the
// input: until then one goroutine is still reading it.
func Run(ctx context.Context, m Model, screen *Screen, in Input) (err error) {
	p := &program{model: m, screen: screen, signals: in.Wake, awaitReceipt: in.AwaitReceipt, input: NewDecoder(screen.client), overload: serverOverload}
	running, stop := context.WithCancel(context.Background())
	defer stop()
	p.tea = tea.NewProgram(p, tea.WithContext(running), tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics(), tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.NoTTY))

	p.alarm = time.AfterFunc(time.Hour, func() { p.tea.Send(alarmRang{}) }) // the first frame sets it
	defer p.alarm.Stop()
	if in.OnWake != nil {
		in.OnWake(func() { p.tea.Send(signalled{}) })
	}
	if in.OnResize != nil {
		in.OnResize(p.resize)
	}
	go read(running, p.tea, in.Keys)
	defer context.AfterFunc(ctx, func() { p.tea.Send(tea.QuitMsg{}) })()

	defer func() {
		if r := recover(); r != nil {
			err = panicked(r)
		}
	}()
	_, err = p.tea.Run()
	return cmp.Or(p.err, err)
}

func read(running context.Context, p *tea.Program, keys io.Reader) {
	defer p.Send(tea.QuitMsg{})
	buffer := make([]byte, 128)
	for running.Err() == nil {
		n, err := keys.Read(buffer)
		if n > 0 {
			p.Send(received{string(buffer[:n]), time.Now()})
		}
		if err != nil {
			return
		}
	}
}
