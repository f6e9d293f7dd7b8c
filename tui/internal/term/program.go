package term

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
)

// program is the tea.Model around a Model.
type program struct {
	model  Model
	screen *Screen
	tea    *tea.Program
	first  tea.Cmd

	gauge *gauge

	mu      sync.Mutex // shared by Bubble Tea's goroutine and relay's
	timer   *time.Timer
	input   Decoder
	cmd     tea.Cmd
	next    time.Time // when the last frame asked for another
	shownAt time.Time // when it was sent, or its clock last moved
	stale   bool
	woken   bool // and has yet to look
	ended   bool
	err     error
}

// Init ends the goroutine that Bubble Tea runs even for a renderer that does nothing.
func (p *program) Init() tea.Cmd {
	_ = p.tea.ReleaseTerminal() // it has no terminal to fail on
	return p.first
}

func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.handle(msg)
	if cmd, p.cmd = p.cmd, nil; p.over() {
		cmd = tea.Quit
	}
	return p, cmd
}

func (p *program) over() bool { return p.ended || p.err != nil || p.screen.quit }

func (p *program) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.err
}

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
		p.input.Typing = p.screen.Typing
		keys, err := p.input.Feed(msg.bytes, msg.at)
		p.press(keys)
		p.err = cmp.Or(p.err, err)
	case Wake:
		p.woken = false
		p.update(msg)
	case Tick:
		p.press(p.input.Expire(time.Now()))
		p.update(msg)
	default:
		p.update(msg)
	}
	p.stale = true
}

func (p *program) update(msg tea.Msg) {
	if p.over() {
		return
	}
	if cmd := p.model.Update(msg); cmd != nil {
		p.cmd = tea.Batch(p.cmd, guard(cmd))
	}
}

func (p *program) press(keys []Key) {
	for i, k := range keys {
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
			k.Ahead = keys[i+1:]
			p.update(k)
		}
	}
}

// View sends the frame itself, and leaves Bubble Tea nothing to render.
func (p *program) View() tea.View {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stale && !p.over() {
		if p.show(); p.over() {
			go p.tea.Send(tea.QuitMsg{})
		}
	}
	return tea.View{}
}

func (p *program) show() {
	defer p.rescue()
	now := time.Now()
	p.next, p.err = p.screen.Show(p.model, now)
	p.stale, p.shownAt = false, now
	p.setTimer(now)
}

func (p *program) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer.Stop()
	p.ended = true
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
