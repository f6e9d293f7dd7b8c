package sshtest

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Stopwatch is a session that times the server's answers. It notes when each packet
// comes, and looks at it afterwards, so a terminal emulator's work is not counted.
type Stopwatch struct {
	*Client

	t       testing.TB
	keys    io.Writer
	sent    time.Time // the latest keys, or the request for the session
	packets arrivals
	shown   interface {
		io.Writer
		fmt.Stringer
	}
}

type packet struct {
	bytes []byte
	at    time.Time
}

type arrivals chan packet

func (a arrivals) Write(p []byte) (int, error) {
	a <- packet{bytes.Clone(p), time.Now()}
	return len(p), nil
}

// Stopwatch runs a command, on a terminal if a window is given.
func (c *Client) Stopwatch(t testing.TB, window *Window, command string) *Stopwatch {
	t.Helper()
	s := &Stopwatch{Client: c, t: t, packets: make(arrivals, 1024), shown: new(bytes.Buffer)}
	session, err := c.NewSession()
	Check(t, err)
	if window != nil {
		s.shown = newEmulator(window.Width, window.Height)
		Check(t, session.RequestPty(window.Term, window.Height, window.Width, nil))
	}
	s.keys, _ = session.StdinPipe()
	session.Stdout, session.Stderr, s.sent = s.packets, s.packets, time.Now()
	Check(t, start(session, command))
	return s
}

// Await returns how long after the latest keys the output came to match a regular expression.
func (s *Stopwatch) Await(pattern string) time.Duration {
	s.t.Helper()
	wanted, late := regexp.MustCompile(pattern), time.After(Patience)
	for {
		select {
		case p := <-s.packets:
			if _, _ = s.shown.Write(p.bytes); wanted.MatchString(s.shown.String()) {
				return p.at.Sub(s.sent)
			}
		case <-late:
			s.t.Fatalf("no %q in:\n%s", pattern, s.shown)
		}
	}
}

// Time sends keys once the earlier output is in, and then does Await.
func (s *Stopwatch) Time(keys, pattern string) time.Duration {
	s.t.Helper()
	if s.catchUp(); regexp.MustCompile(pattern).MatchString(s.shown.String()) {
		s.t.Fatalf("%q is there already:\n%s", pattern, s.shown)
	}
	s.sent = time.Now()
	_, err := io.WriteString(s.keys, keys)
	Check(s.t, err)
	return s.Await(pattern)
}

func (s *Stopwatch) catchUp() {
	time.Sleep(10 * time.Millisecond)
	for len(s.packets) > 0 {
		_, _ = s.shown.Write((<-s.packets).bytes)
	}
}

// ClickOn returns the keys for a click where the screen first matches a regular expression.
func (s *Stopwatch) ClickOn(pattern string) string {
	s.t.Helper()
	s.catchUp()
	for y, line := range strings.Split(s.shown.String(), "\n") {
		if found := regexp.MustCompile(pattern).FindStringIndex(line); found != nil {
			return fmt.Sprintf("\x1b[<0;%d;%dM", ansi.StringWidth(line[:found[0]])+1, y+1)
		}
	}
	s.t.Fatalf("no %q in:\n%s", pattern, s.shown)
	return ""
}

func newEmulator(width, height int) *vt.Emulator {
	emulator := vt.NewEmulator(width, height)
	emulator.RegisterCsiHandler('n', func(ansi.Params) bool { return true }) // it would wait for somebody to read its answer
	return emulator
}
