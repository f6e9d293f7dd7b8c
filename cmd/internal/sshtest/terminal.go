package sshtest

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// Window is what a client says of its terminal. The emulator is 80×24 whatever it says.
type Window struct {
	Term          string
	Width, Height int
	Env           []string
}

// Usual is an ordinary terminal.
var Usual = Window{Term: "xterm-256color", Width: 80, Height: 24}

// Terminal is a session on a terminal emulator.
type Terminal struct {
	Client  *Client
	Session *ssh.Session
	Keys    io.Writer

	t     testing.TB
	ended chan int

	mu  sync.Mutex
	vt  *vt.Emulator
	raw bytes.Buffer
}

// Terminal connects with an ordinary terminal for the length of a test.
func (v Visitor) Terminal(t testing.TB, command string) *Terminal {
	t.Helper()
	return v.Connect(t).Terminal(t, Usual, command)
}

// Terminal runs a command on a terminal.
func (c *Client) Terminal(t testing.TB, window Window, command string) *Terminal {
	t.Helper()
	session, err := c.NewSession()
	Check(t, err)
	term := &Terminal{Client: c, Session: session, t: t, ended: make(chan int, 1), vt: newEmulator(80, 24)}
	term.Keys, _ = session.StdinPipe()
	session.Stdout, session.Stderr = term, term
	Check(t, session.RequestPty(window.Term, window.Height, window.Width, nil))
	setenv(session, window.Env)
	Check(t, start(session, command))
	go func() { term.ended <- statusOf(session.Wait()) }()
	return term
}

func (term *Terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw.Write(p)
	return term.vt.Write(p)
}

// Raw returns every byte received.
func (term *Terminal) Raw() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.raw.String()
}

// Text returns what the screen shows.
func (term *Terminal) Text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.vt.String()
}

// Type sends keys.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	_, err := io.WriteString(term.Keys, keys)
	Check(term.t, err)
}

// Wait waits until the screen shows the text.
func (term *Terminal) Wait(text string) {
	term.t.Helper()
	term.WaitAny(text)
}

// WaitAny waits for one of the texts, and returns the first of them that the screen shows.
// A frame may come in several packets, so the absence of a text proves nothing.
func (term *Terminal) WaitAny(texts ...string) string {
	term.t.Helper()
	found := -1
	defer func() {
		if found < 0 {
			term.t.Log("the screen:\n" + term.Text())
		}
	}()
	Eventually(term.t, strings.Join(texts, " or "), func() bool {
		screen := term.Text()
		found = slices.IndexFunc(texts, func(text string) bool { return strings.Contains(screen, text) })
		return found >= 0
	})
	return texts[found]
}

// Status waits for the session to end.
func (term *Terminal) Status() int {
	term.t.Helper()
	select {
	case status := <-term.ended:
		return status
	case <-time.After(Patience):
		term.t.Fatal("the session goes on:\n" + term.Text())
		return 0
	}
}

// Restored fails the test unless the cursor, the mouse and the main screen are back.
func (term *Terminal) Restored() {
	term.t.Helper()
	raw := term.Raw()
	term.mu.Lock()
	defer term.mu.Unlock()
	mouse := strings.LastIndex(raw, "\x1b[?1000h") > strings.LastIndex(raw, "\x1b[?1000l")
	if cmp.Or(term.vt.IsAltScreen(), term.vt.CursorHidden(), mouse) {
		term.t.Fatalf("full screen %v, cursor hidden %v, mouse %v", term.vt.IsAltScreen(), term.vt.CursorHidden(), mouse)
	}
}
