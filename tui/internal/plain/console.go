package plain

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const (
	longestLine = 4096 // the lobby's limit on a command, in bytes
	usualWidth  = 80
	leastWidth  = 20
)

// console gathers input into lines, and output into one write. For a client with
// a terminal it also does a shell's work: echo, editing and CRLF.
type console struct {
	out    io.Writer
	pty    bool
	client term.Client
	width  int
	ascii  bool // the terminal cannot show UTF-8

	// A line goes just past the limit at most, so that the lobby refuses it.
	raw     []byte // without a terminal
	afterCR bool
	keys    term.Decoder // with one
	field   ui.Field

	shown     string // of the field
	cursor    int    // in shown
	pending   []byte
	linesSaid int // lines so far

	quit, flooded bool
}

func newConsole(out io.Writer, pty bool, client term.Client) console {
	c := console{out: out, pty: pty, client: client, keys: term.NewDecoder(client), field: ui.Field{Limit: longestLine + 1}}
	c.keys.Typing = true
	return c
}

// lines takes input, and yields the lines that it completes.
func (c *console) lines(input []byte) iter.Seq[string] {
	if !c.pty {
		return c.split(input)
	}
	return func(yield func(string) bool) {
		keys, err := c.keys.Feed(string(input), time.Now())
		c.flooded = err != nil
		for _, k := range keys {
			switch {
			case k.Name == term.CtrlC || k.Name == term.CtrlD && c.field.Text() == "":
				c.takeLine()
				c.quit = true
				return
			case k.Name == term.Tab:
				c.field.Key(term.Key{Text: " "})
			case k.Name != term.Enter:
				c.field.Key(k)
			case !yield(c.takeLine()):
				return
			}
		}
	}
}

func (c *console) split(input []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, b := range input {
			afterCR := c.afterCR
			switch c.afterCR = b == '\r'; {
			case b == '\n' && afterCR:
			case b == '\n' || b == '\r':
				if !yield(c.takeLine()) {
					return
				}
			case len(c.raw) <= longestLine:
				c.raw = append(c.raw, b)
			}
		}
	}
}

// takeLine ends the line that is being typed.
func (c *console) takeLine() string {
	if !c.pty {
		line := string(c.raw)
		c.raw = c.raw[:0]
		return c.withoutSequences(line)
	}
	line := c.field.Text()
	c.echo()
	c.leaveLine()
	c.field.Finish()
	return line
}

// withoutSequences drops the arrows and replies that the client's own line editing has left in.
func (c *console) withoutSequences(line string) string {
	if len(line) > longestLine || !strings.Contains(line, "\x1b") {
		return line
	}
	var text strings.Builder
	decoder := term.NewDecoder(c.client)
	keys, _ := decoder.Feed(strings.ReplaceAll(line, "\t", " "), time.Now()) // too short to flood
	for _, k := range keys {
		text.WriteString(k.Text)
	}
	return text.String()
}

// echo makes the screen show the field's text, with nothing but backspaces and text.
func (c *console) echo() {
	text, same := c.field.Text(), 0
	if c.shown != text {
		for rest := c.shown; rest != "" && strings.HasPrefix(text[same:], rest[:len(rest)-len(draw.DropFirst(rest))]); {
			rest = draw.DropFirst(rest)
			same = len(c.shown) - len(rest)
		}
		c.moveTo(len(c.shown))
		c.pending = append(c.pending, strings.Repeat("\b \b", draw.Width(c.shown[same:]))...)
		c.shown, c.cursor = text, same
		c.moveTo(len(text))
	}
	c.moveTo(c.field.Cursor())
}

func (c *console) moveTo(at int) {
	if at < c.cursor {
		c.pending = append(c.pending, strings.Repeat("\b", draw.Width(c.shown[at:c.cursor]))...)
	} else {
		c.pending = append(c.pending, draw.Harmless(c.shown[c.cursor:at])...)
	}
	c.cursor = at
}

func (c *console) leaveLine() {
	c.moveTo(len(c.shown))
	c.newline()
	c.shown, c.cursor = "", 0
}

func (c *console) newline() {
	if c.pty {
		c.pending = append(c.pending, '\r')
	}
	c.pending = append(c.pending, '\n')
}

// say queues whole lines. What was being typed is shown again below them.
func (c *console) say(text string) {
	if c.shown != "" {
		c.leaveLine()
	}
	for line := range strings.SplitSeq(text, "\n") {
		for _, part := range wrap(draw.Harmless(line), c.columns()) {
			c.pending = append(c.pending, part...)
			c.newline()
		}
		c.linesSaid++
	}
}

// sayUnbroken says a line that is to be copied, and leaves it to the terminal to wrap.
func (c *console) sayUnbroken(line string) {
	if c.shown != "" {
		c.leaveLine()
	}
	c.pending = append(c.pending, draw.Harmless(line)...)
	c.newline()
	c.linesSaid++
}

// wrap breaks a long line between words, where the terminal would break it anywhere.
// An ssh command at its end stays whole, so that it can be copied.
func wrap(line string, columns int) []string {
	if draw.Width(line) <= columns {
		return []string{line}
	}
	if before, command, found := strings.Cut(line, ": ssh "); found {
		return append(wrap(before+":", columns), "ssh "+command)
	}
	return slices.Collect(draw.Wrap(line, columns))
}

func (c *console) columns() int { return max(cmp.Or(c.width, usualWidth), leastWidth) - 1 }

// sayUserText says a line with somebody's words in it. It breaks a long one itself,
// since the terminal's own break would let the rest pass for a new line.
func (c *console) sayUserText(text string) {
	columns := c.columns()
	overflows := func(line string) bool { return c.client.Glyphs().MostWidth(line) > columns }
	lines := slices.Collect(draw.Hang(text, columns))
	for width := columns; width > leastWidth/2 && slices.ContainsFunc(lines, overflows); {
		width = width * 3 / 4
		lines = slices.Collect(draw.Hang(text, width))
	}
	c.say(strings.Join(lines, "\n"))
}

func (c *console) flush() error {
	if c.echo(); len(c.pending) == 0 {
		return nil
	}
	if c.ascii {
		c.pending = []byte(draw.InASCII(string(c.pending)))
	}
	_, err := c.out.Write(c.pending)
	c.pending = nil
	return err
}
