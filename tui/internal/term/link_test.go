package term

import (
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

// slowLink takes any amount at once, as the buffers of SSH and TCP do, and delivers 32 KB a second.
type slowLink struct {
	delay time.Duration // there and back

	mu       sync.Mutex
	terminal *vt.Emulator
	idleAt   time.Time // when all that was written has got through
	receipts int
}

func (l *slowLink) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.idleAt = time.Now().Add(max(time.Until(l.idleAt), 0) + time.Duration(len(p))*time.Second/(32<<10))
	return l.terminal.Write(p)
}

func (l *slowLink) backlog() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.idleAt), 0)
}

func (l *slowLink) awaitReceipt() {
	l.mu.Lock()
	l.receipts++
	l.mu.Unlock()
	time.Sleep(l.backlog() + l.delay)
}

// page counts keys, and fills some rows with other letters after each. The key m marks a frame.
type page struct {
	screen *Screen
	rows   int
	keys   uint64
	age    time.Duration // of the marked frame, at the last key
}

func (p *page) Update(msg tea.Msg) tea.Cmd {
	if k, ok := msg.(Key); ok {
		if p.keys, p.age = p.keys+1, p.screen.SinceMarkedFrame(); k.Name == "m" {
			p.screen.MarkFrame()
		}
	}
	return nil
}

func (p *page) Draw(c *draw.Canvas) {
	letters := rand.New(rand.NewPCG(p.keys, 0))
	for i := range p.rows * c.Bounds().W {
		c.Set(i%c.Bounds().W, 1+i/c.Bounds().W, 'a'+letters.Int32N(26), draw.Style{Fg: draw.Accent, Attr: draw.Attr(i % 2)})
	}
	c.Text(c.Bounds(), strings.Repeat("#", int(p.keys))+".", draw.Plain)
}

func overSlowLink(t *testing.T, rows int, delay time.Duration) (*page, *slowLink, func(key string), func(Size)) {
	link := &slowLink{delay: delay, terminal: vt.NewEmulator(80, 24)}
	model := &page{screen: NewScreen(link, Client{Term: "xterm"}, Size{}), rows: rows}
	in, keys := io.Pipe()
	var resize func(Size)
	go func() {
		_ = Run(t.Context(), model, model.screen, Input{Keys: in, AwaitReceipt: link.awaitReceipt, OnResize: func(f func(Size)) { resize = f }})
	}()
	t.Cleanup(func() { keys.Close(); time.Sleep(time.Minute) })
	pass(10 * time.Second)
	return model, link, func(key string) { _, _ = io.WriteString(keys, key); synctest.Wait() }, resize
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestAFrameThatCannotBeSentYetGivesWayToTheNext(t *testing.T) {
	for _, resizes := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			_, link, press, resize := overSlowLink(t, 10, 150*time.Millisecond)
			for i := range 40 {
				if press("x"); resizes {
					resize(Size{79 + i%2, 24})
				}
				if pass(30 * time.Millisecond); link.backlog() > 500*time.Millisecond {
					t.Fatalf("after %d keys the client is %v behind", i+1, link.backlog())
				}
			}
			if pass(time.Second); !strings.HasPrefix(link.terminal.String(), strings.Repeat("#", 40)+".") {
				t.Errorf("the last frame did not come:\n%s", link.terminal.String())
			}
		})
	}
}

func TestSmallFramesNeedNoReceipts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, link, press, _ := overSlowLink(t, 1, 0)
		for range 60 {
			press("x")
			pass(200 * time.Millisecond)
		}
		if link.receipts > 0 {
			t.Errorf("it asked for %d", link.receipts)
		}
	})
}

func TestAMarkedFrameIsAsOldAsItWasWhenTheKeyWasSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		model, _, press, _ := overSlowLink(t, 0, 2*time.Second)
		press("m")
		pass(1900 * time.Millisecond)
		if press("x"); model.age != 0 {
			t.Errorf("a key that was sent before the frame had come found it %v old", model.age)
		}
		pass(400 * time.Millisecond)
		if press("x"); model.age.Round(100*time.Millisecond) != 300*time.Millisecond {
			t.Errorf("a key that was sent 0.3 s after the frame had come found it %v old", model.age)
		}
	})
}

func TestTheManualsLineUndoesEveryModeThatTheScreensSet(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/terminals.md")
	if err != nil {
		t.Fatal(err)
	}
	line := regexp.MustCompile(`printf '(.*)'`).FindSubmatch(manual)
	if line == nil {
		t.Fatal("the manual has no such line")
	}
	changed, terminal := map[ansi.Mode]bool{}, vt.NewEmulator(80, 24)
	toggle := func(m ansi.Mode) { changed[m] = !changed[m] }
	terminal.SetCallbacks(vt.Callbacks{EnableMode: toggle, DisableMode: toggle})
	_, _ = terminal.WriteString("printed before")
	screen := NewScreen(terminal, Client{Term: "xterm"}, Size{})
	if _, err := screen.Show(&page{rows: 1}, time.Now()); err != nil || !changed[ansi.ModeMouseNormal] {
		t.Fatalf("the screens set %v: %v", changed, err)
	}
	_, _ = terminal.WriteString(strings.ReplaceAll(string(line[1]), `\033`, "\x1b"))
	for mode, still := range changed {
		if still {
			t.Errorf("mode %v is not undone", mode)
		}
	}
	if terminal.CursorHidden() || !strings.Contains(terminal.String(), "printed before") {
		t.Errorf("the cursor is hidden, or the text is lost:\n%s", terminal.String())
	}
}
