package term

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
)

// program is the tea.Model around a Model.
type program struct {
	model  Model
	screen *Screen
	tea    *tea.Program
	first  tea.Cmd

	mu    sync.Mutex  // shared with the timer, which moves a clock on by itself
	timer *time.Timer // nil once the program has ended
	input Decoder
	cmd   tea.Cmd
	next  time.Time // when the last frame asked for another
	stale bool
	err   error
}

func (p *program) Init() tea.Cmd { return p.first }

func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.handle(msg)
	if cmd, p.cmd = p.cmd, nil; p.over() {
		cmd = tea.Quit
	}
	return p, cmd
}

func (p *program) over() bool { return p.err != nil || p.screen.quit }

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
	p.stale = false
	p.setTimer(now)
}

func (p *program) setTimer(now time.Time) {
	if due := draw.Earlier(p.frameDue(), p.screen.frame.clock.NextTick(now)); due.IsZero() {
		p.timer.Stop()
	} else {
		p.timer.Reset(due.Sub(now))
	}
}

func (p *program) stopTimer() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer.Stop()
	p.timer = nil
}

// ring runs on the timer's own goroutine. A clock's tick changes no model, so
// it does not go through Bubble Tea, which wakes three goroutines for a message.
func (p *program) ring() {
	if !p.tickClock() {
		p.tea.Send(Tick{})
	}
}

// tickClock reports whether it has done all that is due.
func (p *program) tickClock() (done bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.rescue()
	now := time.Now()
	if p.timer == nil || p.stale { // it has ended, or a frame is on its way
		return true
	}
	if due := p.frameDue(); !due.IsZero() && !now.Before(due) || p.over() {
		return false
	}
	if done, p.err = p.screen.tick(now); done {
		p.setTimer(now)
	}
	return done && p.err == nil
}

// frameDue returns when the model is next due a Tick, or zero.
func (p *program) frameDue() time.Time { return draw.Earlier(p.next, p.input.Due()) }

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
