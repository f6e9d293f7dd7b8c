package term

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// program is the tea.Model around a Model.
type program struct {
	model      Model
	screen     *Screen
	tea        *tea.Program
	shortStack *shortStack
	first      tea.Cmd
	signals    <-chan struct{}
	resized    atomic.Pointer[Size] // the latest size, until it is taken

	awaitReceipt func() // see Input.AwaitReceipt

	mu      sync.Mutex
	alarm   alarm
	input   Decoder
	cmd     tea.Cmd
	next    time.Time // when the last frame asked for another
	shownAt time.Time // when it was sent, or its clock last moved
	ended   bool
	err     error
}

// Init ends the goroutine that Bubble Tea runs even for a renderer that does nothing.
func (p *program) Init() tea.Cmd {
	_ = p.tea.ReleaseTerminal() // it has no terminal to fail on
	return p.first
}

// Update also sends the frame.
func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	switch msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg: // Bubble Tea's idea of a terminal that it does not have
	default:
		cmd = p.shortStack.handle(msg)
	}
	return p, cmd
}

// View leaves Bubble Tea nothing to render.
func (p *program) View() tea.View { return tea.View{} }

// locked runs f unless the program is over, and returns the commands that came of it.
func (p *program) locked(f func()) (cmd tea.Cmd) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer func() {
		if r := recover(); r != nil {
			p.err = panicked(r)
		}
		if cmd, p.cmd = p.cmd, nil; p.over() {
			cmd = tea.Quit
		}
	}()
	if !p.over() {
		f()
	}
	return nil
}

func (p *program) over() bool { return p.ended || p.err != nil || p.screen.quit }

func (p *program) step(msg tea.Msg) {
	p.handle(msg)
	p.finish()
}

// finish sends a frame. It takes a waiting signal first, such as the one that a
// player's own move has just caused, which would else need another frame.
func (p *program) finish() {
	select {
	case <-p.signals:
		p.update(Wake{})
	default:
	}
	if p.over() {
		return
	}
	now, link := time.Now(), &p.screen.link
	if link.frameWait = link.full(); link.frameWait {
		p.next = time.Time{}
	} else {
		p.next, p.err = p.screen.Show(p.model, now)
		p.shownAt = now
		p.askForReceipt()
	}
	p.setAlarm(now)
}

func (p *program) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case failed:
		p.err = msg.err
	case Size:
		p.screen.size = msg.clamp()
		p.screen.frame.forget() // terminals reflow or cut what they show
	case *received:
		p.receive(msg)
	case Tick:
		p.press(p.input.Expire(time.Now()))
		p.update(msg)
	default:
		p.update(msg)
	}
}

func (p *program) update(msg tea.Msg) {
	if p.over() {
		return
	}
	if cmd := p.model.Update(msg); cmd != nil {
		p.cmd = tea.Batch(p.cmd, guard(cmd))
	}
}

var spareKeys = sync.Pool{New: func() any { return new([16]Key) }}

func (p *program) receive(input *received) {
	room := spareKeys.Get().(*[16]Key)
	defer spareKeys.Put(room)
	defer clear(room[:]) // what somebody has typed is not left lying
	p.input.Typing, p.screen.keyAt = p.screen.Typing, input.at
	keys, err := p.input.appendKeys(room[:0], string(input.bytes[:input.count]), input.at)
	p.screen.burst.receive(input.bytes[:input.count], keys, input.at)
	p.press(keys)
	p.screen.burst.current, p.screen.keyAt = false, time.Time{}
	p.err = cmp.Or(p.err, err)
}

func (p *program) press(keys []Key) {
	for i, k := range keys {
		if p.screen.burst.current && p.screen.burst.dropped && k.Name != CtrlC && k.Name != cursorReport {
			continue
		}
		switch k.Name {
		case CtrlL:
			p.screen.frame.forget()
		case cursorReport:
			if p.screen.measured(k.x, k.y) {
				p.update(Wake{})
			}
		case Click:
			if t, ok := p.screen.targetAt(p.model, k.x, k.y); ok {
				p.update(Key{Name: cmp.Or(t.Key, Click), Index: t.Index})
			}
		default:
			p.screen.ahead = keys[i+1:]
			p.update(k.Msg())
			p.screen.ahead = nil
		}
	}
}

// end returns what made the program fail, if anything. Nothing is drawn afterwards.
func (p *program) end() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.alarm.set(time.Time{}, time.Time{}, time.Now())
	p.ended = true
	return p.err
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
