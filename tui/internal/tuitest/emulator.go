// Package tuitest runs the screens against a real lobby in a terminal emulator.
package tuitest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

var (
	update = flag.Bool("update", false, "rewrite the golden screens")

	// Pictures is the folder for pictures of screens, if any are wanted.
	Pictures = flag.String("pictures", "", "also draw each golden screen as a PNG in this `folder`")
)

const patience = 20 * time.Second

// Emulator is a terminal that a test can read. Write to it what a program sends.
type Emulator struct {
	Light  bool // the terminal's own background, in pictures
	RowGap int  // in pictures, the pixels by which blocks stop short of a cell's top and bottom, as in some fonts

	t             testing.TB
	width, height int // at first
	changed       chan struct{}
	settle        func() // waits for all that is on its way, before each look

	mu       sync.Mutex
	raw      []byte
	emulated int // bytes of raw
	vt       *vt.Emulator
	text     string // empty until it is read after a change
	state    State
}

// State is what a terminal holds besides its cells.
type State struct {
	FullScreen, CursorHidden, Mouse bool
	Title                           string
	Bells                           int
}

// NewEmulator returns a blank terminal.
func NewEmulator(t testing.TB, width, height int) *Emulator {
	return &Emulator{t: t, width: width, height: height, changed: make(chan struct{}, 1), settle: func() {}}
}

// catchUp emulates what has been received. It is put off until a test looks, as
// many screens are never looked at. The caller holds mu.
func (e *Emulator) catchUp() {
	if e.vt == nil {
		e.vt = vt.NewEmulator(e.width, e.height)
		e.vt.SetScrollbackSize(1)
		e.vt.RegisterCsiHandler('n', func(ansi.Params) bool { return true }) // a test answers queries itself, with Press
		e.vt.SetCallbacks(vt.Callbacks{
			Bell:        func() { e.state.Bells++ },
			Title:       func(title string) { e.state.Title = title },
			EnableMode:  func(m ansi.Mode) { e.state.Mouse = e.state.Mouse || m == ansi.ModeMouseNormal },
			DisableMode: func(m ansi.Mode) { e.state.Mouse = e.state.Mouse && m != ansi.ModeMouseNormal },
		})
	}
	if e.emulated < len(e.raw) {
		_, _ = e.vt.Write(e.raw[e.emulated:]) // fails only once it is closed
		e.emulated, e.text = len(e.raw), ""
	}
}

func (e *Emulator) resize(width, height int) {
	e.settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.catchUp()
	e.vt.Resize(width, height)
	e.text = ""
}

func (e *Emulator) check(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *Emulator) Write(p []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.raw = append(e.raw, p...)
	select {
	case e.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Raw returns every byte received so far.
func (e *Emulator) Raw() string {
	e.settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	return string(e.raw)
}

// State returns the terminal's modes, title and count of bells.
func (e *Emulator) State() State {
	e.settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.catchUp()
	e.state.FullScreen, e.state.CursorHidden = e.vt.IsAltScreen(), e.vt.CursorHidden()
	return e.state
}

// Text returns what the screen shows, without trailing blanks.
func (e *Emulator) Text() string {
	e.settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.catchUp(); e.text != "" {
		return e.text
	}
	var text strings.Builder
	for y := range e.vt.Height() {
		var line strings.Builder
		for x := range e.vt.Width() {
			if cell := e.vt.CellAt(x, y); strings.ContainsAny(cell.Content, "▁▂▃▄▅▆▇") && cell.Style.Attrs&uv.AttrReverse != 0 {
				line.WriteString("▀") // about as it looks
			} else {
				line.WriteString(cell.Content)
			}
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	e.text = text.String()
	return e.text
}

// Shows reports whether the text is on the screen now, in a row or wrapped in a box at the right.
func (e *Emulator) Shows(text string) bool {
	screen := e.Text()
	var boxed []string
	for line := range strings.Lines(screen) {
		if parts := strings.Split(line, "│"); len(parts) > 2 {
			boxed = append(boxed, strings.TrimSpace(parts[len(parts)-2]))
		}
	}
	return strings.Contains(screen, text) || strings.Contains(strings.Join(boxed, " "), text)
}

// Until waits for a condition on the screen, or fails the test with the screen.
func (e *Emulator) Until(what string, ok func() bool) {
	e.t.Helper()
	late := time.After(patience)
	for e.settle(); !ok(); e.settle() {
		select {
		case <-e.changed:
		case <-late:
			e.t.Fatalf("still waiting for %s:\n%s", what, e.Text())
		}
	}
}

// Wait waits until all the texts are on the screen.
func (e *Emulator) Wait(texts ...string) {
	e.t.Helper()
	for _, text := range texts {
		e.Until(fmt.Sprintf("%q", text), func() bool { return e.Shows(text) })
	}
}

// WaitGone waits until the text is off the screen.
func (e *Emulator) WaitGone(text string) {
	e.t.Helper()
	e.Until(fmt.Sprintf("%q to go", text), func() bool { return !e.Shows(text) })
}

// Find waits for the text, and returns the cell at which it first starts.
func (e *Emulator) Find(text string) (x, y int) {
	e.t.Helper()
	e.Until(fmt.Sprintf("%q", text), func() bool {
		before, _, found := strings.Cut(e.Text(), text)
		x, y = draw.Width(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n")
		return found
	})
	return x, y
}

// Golden waits for the screen to equal testdata/NAME.txt, or with -update writes
// that file. Masks are pairs of a text that varies, such as a code, and its stand-in.
func (e *Emulator) Golden(name string, masks ...string) {
	e.t.Helper()
	path, mask := filepath.Join("testdata", name+".txt"), strings.NewReplacer(masks...)
	if *update {
		e.check(os.MkdirAll(filepath.Dir(path), 0o755))
		e.check(os.WriteFile(path, []byte(mask.Replace(e.Text())), 0o644))
	}
	want, err := os.ReadFile(path)
	e.check(err)
	e.Until(fmt.Sprintf("%s (-update rewrites it):\n%s\nand seeing", path, want), func() bool { return mask.Replace(e.Text()) == string(want) })
	if *Pictures != "" {
		e.PNG(filepath.Join(*Pictures, filepath.Base(name)+".png"))
	}
}
