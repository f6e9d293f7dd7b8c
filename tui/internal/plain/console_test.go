package plain

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"tsuefa/tui/internal/term"
)

// press sends keys a byte at a time, and returns the lines that they make.
func (c *console) press(keys string) (lines []string) {
	for _, b := range []byte(keys) {
		lines = slices.AppendSeq(lines, c.lines([]byte{b}))
		_ = c.flush() // the tests' writers do not fail
	}
	return lines
}

func TestTypingKeyByKey(t *testing.T) {
	var out strings.Builder
	c := newConsole(&out, true, term.Client{})
	c.press("я你\x7f🙂\x7fe\u0301\x7f!")
	c.say("News.")
	c.press("?")
	if want := "я你\b \b\b \b🙂\b \b\b \be\u0301\b \b!\r\nNews.\r\nя!?"; out.String() != want {
		t.Errorf("got  %q\nwant %q", out.String(), want)
	}
}

func TestLinesAreEditedAsInAShell(t *testing.T) {
	for keys, want := range map[string]string{
		"hi\x01say \r":                "say hi",
		"say two\x1bbone \r":          "say one two",
		"board\r\x1b[A\r":             "board|board",
		"say oops\x17ok\x1b[[A\r":     "say ok",
		"\x1b[200~a\rresign\x1b[201~": "",
	} {
		c := newConsole(new(strings.Builder), true, term.Client{})
		if got := strings.Join(c.press(keys), "|"); got != want {
			t.Errorf("%q gave %q, want %q", keys, got, want)
		}
	}
}

func TestRepliesTypeNothing(t *testing.T) {
	for _, pty := range []bool{true, false} {
		c := newConsole(new(strings.Builder), pty, term.Client{})
		if got := c.press("bo\x1b]11;rgb:0000/0000/0000\a\x1bP>|xterm\x1b\\\x1b[15~ard\r\n"); !slices.Equal(got, []string{"board"}) {
			t.Errorf("with pty %v: %q", pty, got)
		}
	}
}

func TestTheEchoIsTheLine(t *testing.T) {
	keys := rapid.SampledFrom([]string{"a", "я", " ", "\x7f", "\x01", "\x02", "\x05", "\x06", "\x0b", "\x14", "\x17", "\x19", "\x1bb", "\x1bd"})
	screen := vt.NewEmulator(80, 1)
	rapid.Check(t, func(t *rapid.T) {
		_, _ = screen.WriteString("\r\x1b[K")
		c := newConsole(screen, true, term.Client{})
		c.field.Limit = 40
		c.press(strings.Join(rapid.SliceOf(keys).Draw(t, "keys"), ""))
		text := c.field.Text()
		if got := screen.String(); strings.TrimRight(got, " ") != strings.TrimRight(text, " ") || screen.CursorPosition().X != len([]rune(text[:c.field.Cursor()])) {
			t.Fatalf("%q with the cursor at byte %d is shown as %q, at %v", text, c.field.Cursor(), got, screen.CursorPosition())
		}
	})
}

func TestAnEndlessLineTakesNoMoreMemory(t *testing.T) {
	for _, pty := range []bool{true, false} {
		c := newConsole(new(strings.Builder), pty, term.Client{})
		if lines := slices.Collect(c.lines([]byte(strings.Repeat("x", longestLine+99) + "\n"))); len(lines[0]) != longestLine+1 {
			t.Errorf("kept %d bytes", len(lines[0]))
		}
	}
}

func TestNoTerminalBreaksAQuoteItself(t *testing.T) {
	for padding, columns := range map[string]int{"x": 1, "я": 2, "👨\u200d👩\u200d👧": 6} {
		var out strings.Builder
		c := newConsole(&out, false, term.Client{Env: []string{"LANG=ja_JP.UTF-8"}})
		c.width = 50
		c.sayUserText(strings.Repeat(padding, 60))
		c.press("\n")
		for line := range strings.Lines(out.String()) {
			if strings.Count(line, padding)*columns >= c.width {
				t.Errorf("%q is too long", line)
			}
		}
		if got := strings.Count(out.String(), padding); got != 60 {
			t.Errorf("%d of %q are left", got, padding)
		}
	}
}

func TestLongLinesBreakBetweenWords(t *testing.T) {
	for text, want := range map[string]string{
		"g4 rock; g5 paper; g6 scissors; h6 dynamite.":              "g4 rock; g5 paper; g6\nscissors; h6 dynamite.\n",
		"Invite a friend with: ssh -t play.example.org join ABCDEF": "Invite a friend with:\nssh -t play.example.org join ABCDEF\n",
		"  h5 [P]  .\n\nDone.":                                      "  h5 [P]  .\n\nDone.\n",
	} {
		c := console{width: 30}
		if c.say(text); string(c.pending) != want {
			t.Errorf("got  %q\nwant %q", c.pending, want)
		}
	}
}
