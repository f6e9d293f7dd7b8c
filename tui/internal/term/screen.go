package term

import (
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tsuefa/tui/internal/draw"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h" // alternate screen, no cursor, no wrapping, marked pastes
	leaveScreen = "\x1b[m\x1b[2J\x1b[H\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
	mouseOn     = "\x1b[?1000h\x1b[?1006h"
	mouseOff    = "\x1b[?1006l\x1b[?1000l"
	pushTitle   = "\x1b[22;2t"
	popTitle    = "\x1b]2;\a\x1b[23;2t" // blanked first, for terminals that keep no stack of titles
)

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Screen is a client's terminal, as its model may steer it from Update.
type Screen struct {
	// How the next frame is drawn.
	Look   draw.Look
	Glyphs draw.Glyphs

	Typing bool // keys go to a text field, so an Esc is not believed at once

	out      io.Writer
	client   Client
	size     Size
	guessed  draw.Glyphs
	windowed bool
	frame    frame
	ahead    []Key
	keyAt    time.Time // when the keys at hand arrived, if there are any
	burst    burst
	link     link
	queued   string // goes out before the next frame
	entered  bool
	probe    probe
	mouse    bool
	title    string
	bellDue  bool
	quit     bool
}

// NewScreen returns the screen of a client, with its Look and Glyphs guessed.
func NewScreen(out io.Writer, client Client, size Size) *Screen {
	return &Screen{
		Look: client.Look(), Glyphs: client.Glyphs(), out: out, client: client, size: size.clamp(),
		guessed: client.Glyphs(), windowed: client.windowed(),
	}
}

// GuessedGlyphs returns the characters that the terminal seems to have.
func (s *Screen) GuessedGlyphs() draw.Glyphs { return s.guessed }

// Client returns what the terminal says about itself.
func (s *Screen) Client() Client { return s.client }

// Size returns the size of the frames.
func (s *Screen) Size() Size { return s.size }

// Ahead returns, during the Update for a key, the keys that arrived together with it, after it.
func (s *Screen) Ahead() []Key { return s.ahead }

// Quit ends Run.
func (s *Screen) Quit() { s.quit = true }

// Bell rings the terminal's bell, with the next frame that does not hold it back.
func (s *Screen) Bell() { s.bellDue = true }

// Copy asks the terminal to put text on the clipboard. Many ignore that.
func (s *Screen) Copy(text string) {
	if s.windowed {
		s.queued += ansi.SetSystemClipboard(text)
	}
}

// Print writes lines on the main screen, where they outlive the full screen
// even if the link dies. It also works once Run has returned.
func (s *Screen) Print(text string) {
	s.leave()
	for line := range strings.Lines(text) {
		s.queued += s.printable(line) + "\r\n"
	}
}

// printable prepares text that goes to the terminal outside a frame.
func (s *Screen) printable(text string) string {
	if text = draw.Harmless(text); s.Glyphs == draw.ASCII {
		return draw.InASCII(text)
	}
	return text
}

// Close puts the terminal back as it was, and sends what was printed.
func (s *Screen) Close() error {
	s.leave()
	_, err := io.WriteString(s.out, s.queued)
	s.queued = ""
	return err
}

func (s *Screen) leave() {
	if !s.entered {
		return
	}
	s.queued = string(s.appendMouseAndTitle([]byte(s.queued), false, "")) + leaveScreen
	s.entered = false
	s.frame.forget()
}

// appendMouseAndTitle appends the sequences that switch mouse reports and set the window title,
// if either has changed.
func (s *Screen) appendMouseAndTitle(out []byte, mouse bool, title string) []byte {
	if !s.windowed {
		return out
	}
	switch {
	case mouse && !s.mouse:
		out = append(out, mouseOn...)
	case !mouse && s.mouse:
		out = append(out, mouseOff...)
	}
	switch {
	case title == s.title:
	case title == "":
		out = append(out, popTitle...)
	case s.title == "":
		out = append(out, pushTitle...)
		fallthrough
	default:
		out = append(out, ansi.SetWindowTitle(s.printable(title))...)
	}
	s.mouse, s.title = mouse, title
	return out
}

func (s *Screen) paint(m Model, now time.Time) *scratch {
	work := scratches.Get().(*scratch)
	look := s.Look
	look.ASCII = !s.Glyphs.Has('▄')
	work.canvas.Reset(s.size.Width, s.size.Height, look, now)
	work.canvas.Glyphs = s.Glyphs
	m.Draw(&work.canvas)
	return work
}

// Show draws the model and sends what changed. It returns when the model wants
// another frame, or zero.
func (s *Screen) Show(m Model, now time.Time) (time.Time, error) {
	work := s.paint(m, now)
	defer scratches.Put(work)
	work.out = append(work.out[:0], s.queued...)
	if s.queued = ""; !s.entered {
		work.out, s.entered = append(work.out, enterScreen...), true
		work.out = s.measure(work.out)
	}
	if s.bellDue && !work.canvas.HoldBell {
		work.out, s.bellDue = append(work.out, '\a'), false
	}
	work.out = s.appendMouseAndTitle(work.out, !work.canvas.Selectable, work.canvas.Title)
	s.frame.update(work)
	next, clock := work.canvas.Next()
	s.frame.setClock(clock, now)
	err := s.send(work.out, now)
	if s.link.marking {
		s.link.marking, s.link.markEnd = false, s.link.sent
	}
	return next, err
}

// tick moves the last frame's clock on, and reports false if that needs a new frame.
func (s *Screen) tick(now time.Time) (ok bool, err error) {
	work := scratches.Get().(*scratch)
	defer scratches.Put(work)
	work.out, ok = s.frame.tick(work.out[:0], now)
	return ok, s.send(work.out, now)
}

func (s *Screen) send(out []byte, now time.Time) (err error) {
	if len(out) > 0 {
		s.link.send(len(out), now)
		_, err = s.out.Write(out)
	}
	return err
}

// targetAt draws the frame once more to see what lies under a click, which
// saves every session from keeping its clickable areas.
func (s *Screen) targetAt(m Model, x, y int) (draw.Target, bool) {
	work := s.paint(m, time.Now())
	defer scratches.Put(work)
	return work.canvas.TargetAt(x, y)
}
