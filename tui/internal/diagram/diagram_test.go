package diagram_test

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/diagram"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/tuitest"
)

type clashes struct{ *lang.Lang }

func (clashes) Update(tea.Msg) tea.Cmd { return nil }

func (m clashes) Draw(c *draw.Canvas) {
	c.Text(diagram.Clashes.Draw(c, c.Bounds(), m.Lang), "below", draw.Plain)
}

func TestGoldenClashes(t *testing.T) {
	for name, c := range map[string]struct {
		term, language string
		width, height  int
	}{
		"compact.en": {"xterm-256color", "en", diagram.CompactWidth, 6},
		"compact.ru": {"xterm-256color", "ru", diagram.CompactWidth, 6},
		"large.en":   {"xterm-256color", "en", 76, 11},
		"low.ru":     {"xterm-256color", "ru", 76, 9},
		"cut.en":     {"xterm-256color", "en", 76, 3},
		"16colours":  {"xterm", "en", 76, 11},
		"vt100":      {"vt100", "en", 76, 11},
	} {
		terminal := tuitest.NewEmulator(t, c.width, c.height)
		screen := term.NewScreen(terminal, term.Client{Term: c.term}, term.Size{Width: c.width, Height: c.height})
		if _, err := screen.Show(clashes{lang.Find(c.language)}, time.Time{}); err != nil {
			t.Fatal(err)
		}
		terminal.Golden(name)
	}
}
