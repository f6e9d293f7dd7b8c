package term

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"tsuefa/tui/internal/draw"
)

// painter is a model that only draws.
type painter func(*draw.Canvas)

func (painter) Update(tea.Msg) tea.Cmd { return nil }
func (p painter) Draw(c *draw.Canvas)  { p(c) }

type stroke struct {
	at    draw.Rect
	text  string
	style draw.Style
}

var strokes = rapid.Custom(func(t *rapid.T) stroke {
	colour := rapid.SampledFrom([]draw.Colour{draw.Default, draw.Muted, draw.Bad, draw.Panel, draw.Seat(uint8(1))})
	words := rapid.SampledFrom([]string{"a", "  ", "ккк", "▄▄▄", "石", "剪刀", "🙂", "\x1b[2J", "\u202e", "\n", "x y"})
	return stroke{
		at:    draw.Rect{X: rapid.IntRange(-3, 24).Draw(t, "x"), Y: rapid.IntRange(-1, 5).Draw(t, "y"), W: rapid.IntRange(0, 30).Draw(t, "w"), H: 1},
		text:  strings.Join(rapid.SliceOfN(words, 0, 8).Draw(t, "text"), ""),
		style: draw.Style{Fg: colour.Draw(t, "fg"), Bg: colour.Draw(t, "bg"), Attr: draw.Attr(rapid.IntRange(0, 7).Draw(t, "attr"))},
	}
})

func TestTerminalShowsExactlyTheLastFrame(t *testing.T) {
	emulator, reference := vt.NewEmulator(1, 1), vt.NewEmulator(1, 1)
	rapid.Check(t, func(t *rapid.T) {
		screen := NewScreen(emulator, Client{Term: "xterm"}, Size{})
		var kept []stroke
		now := time.Unix(0, 0)
		clock, until := strokes.Draw(t, "clock"), now.Add(time.Duration(rapid.IntRange(0, 620).Draw(t, "seconds"))*time.Second)
		model := painter(func(c *draw.Canvas) {
			c.RunClock(clock.at, until, clock.style)
			for _, s := range kept {
				c.Text(s.at, s.text, s.style)
			}
		})
		for i := range rapid.IntRange(1, 12).Draw(t, "frames") {
			if i == 0 || rapid.IntRange(0, 5).Draw(t, "resize") == 0 {
				screen.size = Size{rapid.IntRange(1, 24).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")}
				screen.Look = draw.Look{Depth: draw.Depth(rapid.IntRange(0, 3).Draw(t, "depth"))}
				screen.Glyphs = draw.Glyphs(rapid.IntRange(0, int(draw.ASCII)).Draw(t, "glyphs"))
				screen.frame.forget()
				emulator.Resize(screen.size.Width, screen.size.Height)
			}
			kept = append(kept[rapid.IntRange(0, len(kept)).Draw(t, "dropped"):], rapid.SliceOfN(strokes, 0, 5).Draw(t, "strokes")...)
			next, err := screen.Show(model, now)
			for ticks := rapid.IntRange(0, 3).Draw(t, "ticks"); err == nil && ticks > 0 && next.IsZero(); ticks-- {
				now = now.Add(time.Duration(rapid.IntRange(1, 30_000).Draw(t, "milliseconds")) * time.Millisecond)
				var ticked bool
				if ticked, err = screen.tick(now); !ticked {
					next, err = screen.Show(model, now)
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			compare(t, emulator, reference, &screen.paint(model, now).canvas)
		}
	})
}

// compare checks each cell, taking its colours from a second emulator that is given the plainest sequences.
func compare(t *rapid.T, emulator, reference *vt.Emulator, c *draw.Canvas) {
	for y := range c.Bounds().H {
		for x, cell := range c.Row(y) {
			if cell = c.Shown(cell); cell.Rune == draw.Covered {
				continue
			}
			text := string(max(cell.Rune, ' '))
			if cell.Rune < 0 {
				text = c.Cluster(cell.Rune)
			}
			codes := c.Look.Codes()
			fmt.Fprintf(reference, "\x1b[H\x1b[m\x1b[%sm\x1b[%sm", codes.Fg[cell.Style.Fg], codes.Bg[cell.Style.Bg])
			for attr, code := range map[draw.Attr]int{draw.Bold: 1, draw.Underline: 4, draw.Reverse: 7} {
				if cell.Style.Attr&attr != 0 {
					fmt.Fprintf(reference, "\x1b[%dm", code)
				}
			}
			fmt.Fprint(reference, "x")
			got, want := *emulator.CellAt(x, y), reference.CellAt(0, 0).Style
			if text == " " && cell.Style.Attr&(draw.Reverse|draw.Underline) == 0 { // its foreground cannot be seen
				got.Style.Fg, want.Fg = nil, nil
				got.Style.Attrs &^= uv.AttrBold
				want.Attrs &^= uv.AttrBold
			}
			if got.Content != text || !got.Style.Equal(&want) {
				t.Fatalf("cell %d,%d is %q %v, want %q %v", x, y, got.Content, got.Style, text, want)
			}
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	var out bytes.Buffer
	screen := NewScreen(&out, Client{Term: "xterm-256color"}, Size{})
	for _, step := range []struct{ clock, want string }{{"4:59", ""}, {"4:58", "\x1b[3;4H8"}, {"4:58", ""}} {
		first := !screen.entered
		out.Reset()
		_, err := screen.Show(painter(func(c *draw.Canvas) { c.Text(c.Bounds().Row(2), step.clock, draw.Plain) }), time.Time{})
		if err != nil || !first && out.String() != step.want {
			t.Errorf("at %s sent %q, %v; want %q", step.clock, out.String(), err, step.want)
		}
	}
}

func TestClaimedSizesAreClamped(t *testing.T) {
	for claimed, want := range map[Size]Size{
		{0, 0}: {80, 24}, {-1, 50}: {80, 24}, {40, 20}: {40, 20}, {131072, 1}: {maxWidth, 1}, {10000, 10000}: {maxWidth, maxHeight},
	} {
		if got := NewScreen(nil, Client{}, claimed).Size(); got != want {
			t.Errorf("%v became %v, want %v", claimed, got, want)
		}
	}
}

func TestLookFollowsTheClient(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // the server's own, which must not count
	for client, want := range map[string]draw.Look{
		"xterm-256color":                        {Depth: draw.Colours256},
		"xterm-256color COLORTERM=truecolor":    {Depth: draw.TrueColour},
		"screen-256color COLORTERM=truecolor":   {Depth: draw.Colours256},
		"xterm-kitty":                           {Depth: draw.TrueColour},
		"xterm-kitty NO_COLOR=yes":              {},
		"xterm NO_COLOR=":                       {Depth: draw.Colours16},
		"linux":                                 {Depth: draw.Colours16},
		"screen":                                {Depth: draw.Colours16},
		"xterm-256color COLORFGBG=0;default;15": {Depth: draw.Colours256, Light: true},
		"vt100":                                 {},
		"unheard-of":                            {},
	} {
		words := strings.Fields(client)
		if got := (Client{Term: words[0], Env: words[1:]}).Look(); got != want {
			t.Errorf("%s: got %+v, want %+v", client, got, want)
		}
	}
}

func TestGlyphsFollowTheClient(t *testing.T) {
	for client, want := range map[string]draw.Glyphs{
		"xterm LANG=C.UTF-8":                          draw.Ordinary,
		"xterm LANG=kok_IN.UTF-8":                     draw.Ordinary,
		"xterm-kitty":                                 draw.Fine,
		"linux LANG=ru_RU.UTF-8":                      draw.Console,
		"xterm LANG=ja_JP.UTF-8":                      draw.Wide,
		"xterm LANG=en_US.UTF-8 LC_CTYPE=zh_CN.UTF-8": draw.Wide,
		"xterm LANG=ko_KR.UTF-8@cjknarrow":            draw.Ordinary,
		"xterm LANG=ru_RU.KOI8-R":                     draw.ASCII,
		"xterm LANG=en_US.utf8 LC_ALL=C":              draw.ASCII,
		"vt100":                                       draw.ASCII,
	} {
		words := strings.Fields(client)
		if got := (Client{Term: words[0], Env: words[1:]}).Glyphs(); got != want {
			t.Errorf("%s: got %d, want %d", client, got, want)
		}
	}
}
