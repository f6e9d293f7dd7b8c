// Package term runs a Bubble Tea program on a remote terminal at little cost.
// It stands in for Bubble Tea's renderer and input reader, which hold over half
// a megabyte a session: frames are drawn on shared canvases, only a packed copy
// of the last is kept, and only what changed is sent.
package term

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/debug"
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
type Input[S ~struct{ Width, Height int }] struct {
	Keys    io.Reader
	Resized <-chan S
	Wake    <-chan struct{}
	Done    <-chan struct{} // closing it sends a last Wake
}

// The program's own messages.
type (
	received string
	failed   struct{ err error }
)

// Run shows the model until it quits, the context ends or the input does. A
// panic comes back as an error. The caller then closes the screen, and the
// input: until then one goroutine is still reading it.
func Run[S ~struct{ Width, Height int }](ctx context.Context, m Model, screen *Screen, in Input[S]) (err error) {
	p := &program{model: m, screen: screen, timer: time.NewTimer(time.Hour), stale: allRows}
	defer p.timer.Stop()
	defer func() {
		if r := recover(); r != nil { // in the model's first update or frame
			err = panicked(r)
		}
	}()
	first := m.Update(Wake{})
	if p.View(); p.err != nil || screen.quit {
		return p.err
	}
	p.first = guard(first)
	running, stop := context.WithCancel(context.Background())
	defer stop()
	p.tea = tea.NewProgram(p, tea.WithContext(running), tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics(), tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.NoTTY), tea.WithFPS(1)) // even with no renderer, it would tick 30 times after each frame
	go read(running, p.tea, in.Keys)
	go relay(ctx, running, p, in)
	_, err = p.tea.Run()
	return cmp.Or(p.err, err)
}

func read(running context.Context, p *tea.Program, keys io.Reader) {
	defer p.Send(tea.QuitMsg{})
	buf := make([]byte, 128)
	for running.Err() == nil {
		n, err := keys.Read(buf)
		if n > 0 {
			p.Send(received(buf[:n]))
		}
		if err != nil {
			return
		}
	}
}

func relay[S ~struct{ Width, Height int }](ctx, running context.Context, p *program, in Input[S]) {
	for {
		select {
		case <-running.Done():
			return
		case <-ctx.Done():
			p.tea.Send(tea.QuitMsg{})
			return
		case <-p.timer.C:
			p.tea.Send(Tick{})
		case <-in.Done:
			in.Done = nil
			p.tea.Send(Wake{})
		case _, open := <-in.Wake:
			if !open {
				in.Wake = nil
			}
			p.tea.Send(Wake{})
		case size, open := <-in.Resized:
			if !open {
				in.Resized = nil
				continue
			}
			p.tea.Send(Size(size))
		}
	}
}

// program is the tea.Model around a Model.
type program struct {
	model  Model
	screen *Screen
	tea    *tea.Program
	timer  *time.Timer
	input  decoder
	giveUp time.Time // when to stop waiting for the rest of a key
	first  tea.Cmd
	cmd    tea.Cmd
	next   draw.Next
	stale  draw.Rect // the rows to draw anew
	err    error
}

func (p *program) Init() tea.Cmd { return p.first }

func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	p.handle(msg)
	if cmd, p.cmd = p.cmd, nil; p.over() {
		cmd = tea.Quit
	}
	return p, cmd
}

func (p *program) over() bool { return p.err != nil || p.screen.quit }

func (p *program) handle(msg tea.Msg) {
	defer p.rescue()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg: // Bubble Tea's idea of a terminal that it does not have
		return
	case failed:
		p.err = msg.err
	case Size:
		p.screen.size = msg.clamp()
		p.screen.frame.forget() // terminals reflow or cut what they show
	case received:
		p.err = cmp.Or(p.err, p.input.feed(string(msg), p))
		p.giveUp = time.Now().Add(p.input.patience())
	case Tick:
		now := time.Now()
		if due := p.wholeDue(); due.IsZero() || now.Before(due) {
			p.stale = p.next.Rows
			return
		}
		if !now.Before(p.giveUp) {
			p.input.flush(p)
		}
		p.update(msg)
	default:
		p.update(msg)
	}
	p.stale = allRows
}

func (p *program) update(msg tea.Msg) {
	if p.over() {
		return
	}
	if cmd := p.model.Update(msg); cmd != nil {
		p.cmd = tea.Batch(p.cmd, guard(cmd))
	}
}

func (p *program) press(k Key) {
	if k.Name == CtrlL {
		p.screen.frame.forget()
		return
	}
	p.update(k)
}

func (p *program) click(x, y int) {
	if t, ok := p.screen.targetAt(p.model, x, y); ok {
		p.update(Key{Name: cmp.Or(t.Key, Click), Index: t.Index})
	}
}

// View sends the frame itself, and leaves Bubble Tea nothing to render.
func (p *program) View() tea.View {
	if p.stale.H > 0 && !p.over() {
		if p.show(); p.over() && p.tea != nil {
			go p.tea.Send(tea.QuitMsg{})
		}
	}
	return tea.View{}
}

func (p *program) show() {
	defer p.rescue()
	now, asked := time.Now(), p.next.Whole
	p.next, p.err = p.screen.ShowRows(p.model, p.stale, now)
	if p.stale != allRows { // what was not drawn could not ask again
		p.next.Whole = draw.Earlier(p.next.Whole, asked)
	}
	p.stale = draw.Rect{}
	if due := draw.Earlier(p.wholeDue(), p.next.Part); due.IsZero() {
		p.timer.Stop()
	} else {
		p.timer.Reset(due.Sub(now))
	}
}

// wholeDue returns when the model is next due a Tick, or zero.
func (p *program) wholeDue() time.Time {
	if p.input.patience() > 0 {
		return draw.Earlier(p.next.Whole, p.giveUp)
	}
	return p.next.Whole
}

func (p *program) rescue() {
	if r := recover(); r != nil {
		p.err = panicked(r)
	}
}

// guard keeps a command's panic, on its own goroutine, from ending the server.
func guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() (msg tea.Msg) {
		defer func() {
			if r := recover(); r != nil {
				msg = failed{panicked(r)}
			}
		}()
		msg = cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = guard(batch[i])
			}
		}
		return msg
	}
}

func panicked(r any) error { return fmt.Errorf("panic: %v\n%s", r, debug.Stack()) }
