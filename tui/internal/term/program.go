package term

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// program is the tea.Model around a Model. Only Bubble Tea's loop touches it, apart from newSize.
type program struct {
	model        Model
	screen       *Screen
	tea          *tea.Program
	signals      <-chan struct{}
	awaitReceipt func()               // see Input.AwaitReceipt
	newSize      atomic.Pointer[Size] // the latest, until it is taken

	input Decoder
	cmd   tea.Cmd // what the message at hand has asked for so far
	err   error

	alarm     *time.Timer
	alarmDue  time.Time
	nextFrame time.Time // when the last frame asked for another
	overload  *overload
}

// The program's own messages.
type (
	received struct {
		input string
		at    time.Time
	}
	signalled struct{}
	resized   struct{}
	failed    struct{ err error }
)

// Init sends the first frame.
func (p *program) Init() tea.Cmd {
	// This ends the goroutine and the ticker that Bubble Tea runs even for a renderer that does nothing.
	_ = p.tea.ReleaseTerminal() // it has no terminal to fail on
	_, cmd := p.Update(Wake{})
	return cmd
}

// Update also sends the frame.
func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if !p.over() {
		p.handle(msg)
	}
	if cmd, p.cmd = p.cmd, nil; p.over() {
		cmd = tea.Quit
	}
	return p, cmd
}

// View leaves Bubble Tea nothing to render.
func (p *program) View() tea.View { return tea.View{} }

func (p *program) over() bool { return p.err != nil || p.screen.quit }

func (p *program) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg: // Bubble Tea's idea of a terminal that it does not have
	case failed:
		p.err = msg.err
	case alarmRang:
		p.ring(time.Now())
	case receipt:
		p.takeReceipt(msg)
	case signalled:
		if len(p.signals) > 0 { // or else the frame after a key has taken the signal
			p.sendFrame()
		}
	case resized:
		p.screen.size = p.newSize.Swap(nil).clamp()
		p.screen.frame.forget() // terminals reflow or cut what they show
		p.sendFrame()
	case received:
		p.receive(msg)
		p.sendFrame()
	default:
		p.update(msg)
		p.sendFrame()
	}
}

// resize never waits. Of the sizes that come during a frame, only the last is drawn.
func (p *program) resize(size Size) {
	if p.newSize.Swap(&size) == nil {
		go p.tea.Send(resized{})
	}
}

// sendFrame takes a waiting signal first, such as the one that a player's own
// move has just caused, which would else need another frame.
func (p *program) sendFrame() {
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
		p.nextFrame = time.Time{}
	} else {
		p.nextFrame, p.err = p.screen.Show(p.model, now)
		p.askForReceipt()
	}
	p.setAlarm(p.nextDue(now), now)
}

func (p *program) update(msg tea.Msg) {
	if p.over() {
		return
	}
	if cmd := p.model.Update(msg); cmd != nil {
		p.cmd = tea.Batch(p.cmd, guard(cmd))
	}
}

func (p *program) receive(msg received) {
	p.input.Typing, p.screen.keyAt = p.screen.Typing, msg.at
	keys, err := p.input.Feed(msg.input, msg.at)
	p.screen.burst.receive(msg.input, keys, msg.at)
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
			p.update(k)
			p.screen.ahead = nil
		}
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
