package tuitest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"testing/synctest"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
	"tsuefa/tui/internal/ui"
)

// The bytes that keys send.
const (
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Enter     = "\r"
	Tab       = "\t"
	Backspace = "\x7f"
	Esc       = "\x1b\x00" // the NUL, which is ignored, saves the wait for a longer sequence
)

// Client describes who connects. Only Name is needed.
type Client struct {
	Name          string
	Guest         bool   // otherwise the key is "SHA256:" and the name
	Term          string // xterm-256color if empty
	Env           []string
	Width, Height int      // 80 by 24 if 0
	First         []string // commands sent before the screens open
}

// Visitor is somebody on the screens, in a bubble. Whatever they do or look at
// first lets the server and all screens come to rest.
type Visitor struct {
	*Emulator
	Session *lobby.Session

	keys    *io.PipeWriter
	resized func(tui.Size) // set by the screens when they start
	noticed int            // how many of the bytes received the visitor has reacted to, or caused
	ended   chan struct{}
	err     error
}

// Visit connects a client, and waits for its first frame.
func (s *Server) Visit(c Client) *Visitor {
	s.t.Helper()
	if c.Width == 0 {
		c.Width, c.Height = 80, 24
	}
	if c.Term == "" {
		c.Term = "xterm-256color"
	}
	who := lobby.Visitor{User: c.Name, Key: "SHA256:" + c.Name}
	if c.Guest {
		who.Key, who.Address = "", netip.MustParseAddr("192.0.2.8")
	}
	v := &Visitor{Emulator: NewEmulator(s.t, c.Width, c.Height), ended: make(chan struct{})}
	v.settle = synctest.Wait
	var err error
	v.Session, err = s.Connect(who)
	v.check(err)
	if name := v.Session.Status().Name; name != c.Name && strings.Contains(name, "-") {
		s.t.Fatalf("%q was given the random name %s, which may hold a text that the test looks for", c.Name, name)
	}
	for _, line := range c.First {
		v.Do(line)
	}
	in, keys := io.Pipe()
	v.keys = keys
	terminal := tui.Terminal{In: in, Out: v.Emulator, Term: c.Term, Env: c.Env, Size: tui.Size{Width: c.Width, Height: c.Height}, PTY: true}
	terminal.OnResize = func(resized func(tui.Size)) { v.resized = resized }
	go func() {
		defer close(v.ended)
		v.err = errors.Join(tui.Run(context.Background(), v.Session, terminal, s.Options), in.Close())
		v.Session.Close()
	}()
	s.t.Cleanup(func() {
		if err := v.HangUp(); err != nil {
			s.t.Errorf("%s's screens ended with: %v", c.Name, err)
		}
	})
	v.Until("the first frame", func() bool { return v.Raw() != "" })
	return v
}

// Do sends a command past the screens, to set a scene. It must be accepted.
func (v *Visitor) Do(line string) protocol.Reply {
	v.t.Helper()
	synctest.Wait()
	defer synctest.Wait()
	reply, err := v.Session.Do(line)
	if err != nil {
		v.t.Fatalf("%s: %v", line, err)
	}
	return reply
}

// Press reacts, and then types each of the keys or texts in a burst of its own, and returns once every screen shows what came of them.
func (v *Visitor) Press(keys ...string) {
	v.React()
	v.Hurry(keys...)
}

// Hurry is Press without the time to react.
func (v *Visitor) Hurry(keys ...string) {
	for _, key := range keys {
		v.Send(key + "\x00") // the NUL, which is ignored, ends any sequence and any burst
	}
}

// Send sends bytes and nothing after them, so they may end inside a sequence.
func (v *Visitor) Send(input string) {
	synctest.Wait()
	_, _ = io.WriteString(v.keys, input) // fails once the screens have ended, which Ended tells
	v.noticed = len(v.Raw())
}

// React takes the time that a person needs to notice a change that has come by itself, if there is one.
// The screens drop a key that comes sooner.
func (v *Visitor) React() {
	if len(v.Raw()) > v.noticed {
		Pass(ui.ReactionTime)
		v.noticed = len(v.Raw())
	}
}

// Click waits for a text and clicks on it.
func (v *Visitor) Click(text string) {
	v.t.Helper()
	v.React() // first, as the text may move meanwhile
	v.ClickAt(v.Find(text))
}

// ClickAt clicks on a cell.
func (v *Visitor) ClickAt(x, y int) { v.Press(ClickOn(x, y)) }

// ClickOn returns the bytes that a click on a cell sends.
func ClickOn(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1) }

// Resize changes the window, and returns once it is redrawn.
func (v *Visitor) Resize(width, height int) {
	synctest.Wait()
	v.resize(width, height)
	v.resized(tui.Size{Width: width, Height: height})
	synctest.Wait()
}

// Ended waits for the screens to end, and returns their error.
func (v *Visitor) Ended() error {
	<-v.ended
	synctest.Wait()
	err := v.err
	v.err = nil
	return err
}

// HangUp ends the input, as a dropped connection does.
func (v *Visitor) HangUp() error {
	_ = v.keys.Close()
	return v.Ended()
}
