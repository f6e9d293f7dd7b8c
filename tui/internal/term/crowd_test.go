package term

import (
	"context"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

// scoreboard shows a running clock, and counts the lobby's signals and the keys.
type scoreboard struct {
	until       time.Time
	wakes, keys int
}

func (b *scoreboard) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case Wake:
		b.wakes++
	case Key:
		b.keys++
	}
	return nil
}

func (b *scoreboard) Draw(c *draw.Canvas) {
	c.Text(c.Bounds(), "wakes "+strconv.Itoa(b.wakes)+" keys "+strconv.Itoa(b.keys), draw.Plain)
	c.RunClock(c.Bounds().Row(1), b.until, draw.Plain)
}

func TestUnderStrainTicksAndOnlookersGiveWayAndPlayersDoNot(t *testing.T) {
	for _, onlooker := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			var wake func()
			done := make(chan struct{})
			terminal, signals := vt.NewSafeEmulator(80, 24), make(chan struct{}, 1)
			screen := NewScreen(terminal, Client{Term: "xterm"}, Size{})
			screen.Onlooker, screen.gauge = onlooker, &gauge{}
			ctx, cancel := context.WithCancel(t.Context())
			in, keys := io.Pipe()
			defer keys.Close()
			defer cancel()
			go func() {
				_ = Run(ctx, &scoreboard{until: time.Now().Add(30 * time.Second)}, screen, Input[Size]{Keys: in, Wake: signals, Done: done, OnWake: func(f func()) { wake = f }})
			}()
			shows := func(after time.Duration, text string) {
				t.Helper()
				time.Sleep(after)
				if synctest.Wait(); !strings.Contains(terminal.Render(), text) {
					t.Fatalf("onlooker %v: %q is not on\n%s", onlooker, text, terminal.Render())
				}
			}
			shows(time.Second, "0:29")
			screen.gauge.screens.Add(strainingCrowd)
			go func() { // the other screens
				for ; ctx.Err() == nil; time.Sleep(strainLasts / 2) {
					screen.gauge.noteTimer(time.Now().Add(-strainingDelay).UnixNano())
				}
			}()
			shows(3*time.Second, "0:29")
			shows(time.Second, "0:25") // it never stands for long
			signals <- struct{}{}
			wake()
			shows(0, map[bool]string{false: "wakes 2", true: "wakes 1"}[onlooker])
			shows(longestPause, "wakes 2")
			_, _ = io.WriteString(keys, "x")
			shows(0, "keys 1")
			shows(2*time.Second, "0:19")
			shows(time.Second, "0:18") // it is urgent now
			close(done)
			signals <- struct{}{}
			wake()
			shows(0, "wakes 3") // the farewell waits for nothing
			cancel()
			time.Sleep(strainLasts)
		})
	}
}

func TestOnlyACrowdIsStrained(t *testing.T) {
	var g gauge
	g.screens.Store(strainingCrowd - 1)
	if g.noteTimer(time.Now().Add(-time.Minute).UnixNano()); g.strained(time.Now()) {
		t.Error("a late timer strained a small server")
	}
}
