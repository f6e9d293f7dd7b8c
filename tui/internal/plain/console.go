package plain

import (
	"io"
	"strings"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
)

// longestLine is the lobby's limit on a command, in bytes.
const longestLine = 4096

// Keys that a terminal sends as they are, and that its driver would otherwise handle.
const (
	ctrlC     = 3
	ctrlD     = 4
	backspace = 8
	ctrlU     = 21
	escape    = 27
	rubout    = 127
)

// console gathers input into lines, and output into one write. For a client with
// a terminal it also does a terminal driver's work: echo, erasing and CRLF.
type console struct {
	out io.Writer
	pty bool

	line     []byte // one byte over the limit at most, so that the lobby refuses it
	echoed   int    // bytes of line that are on the screen
	previous byte
	sequence sequence
	pending  []byte
	said     int // lines so far
}

// sequence is how far the console is into a key such as an arrow, which it ignores.
type sequence uint8

const (
	outside sequence = iota
	afterEscape
	inParameters
)

// key takes one byte of input, and returns the line that it completes.
func (c *console) key(b byte) (line string, complete, quit bool) {
	previous := c.previous
	c.previous = b
	switch {
	case b == '\n' && previous == '\r':
	case b == '\n' || b == '\r':
		return c.take(), true, false
	case !c.pty:
		c.add(b)
	case b == ctrlC || b == ctrlD && len(c.line) == 0:
		c.take()
		return "", false, true
	default:
		c.edit(b)
	}
	return "", false, false
}

func (c *console) edit(b byte) {
	switch {
	case b == escape:
		c.sequence = afterEscape
	case c.sequence == afterEscape && (b == '[' || b == 'O'):
		c.sequence = inParameters
	case c.sequence == inParameters:
		if b >= '@' {
			c.sequence = outside
		}
	case b == backspace || b == rubout:
		c.erase(len(draw.DropLast(string(c.line))))
	case b == ctrlU:
		c.erase(0)
	case b == '\t':
		c.add(' ')
	case b >= ' ':
		c.add(b)
	}
}

func (c *console) add(b byte) {
	if c.sequence = outside; len(c.line) <= longestLine {
		c.line = append(c.line, b)
	}
}

func (c *console) erase(keep int) {
	if keep < c.echoed {
		c.pending = append(c.pending, strings.Repeat("\b \b", draw.Width(draw.Harmless(string(c.line[keep:c.echoed]))))...)
		c.echoed = keep
	}
	c.line = c.line[:keep]
}

// echo shows what was typed, up to the last whole character.
func (c *console) echo() {
	for c.pty && utf8.FullRune(c.line[c.echoed:]) {
		_, n := utf8.DecodeRune(c.line[c.echoed:])
		c.pending = append(c.pending, draw.Harmless(string(c.line[c.echoed:c.echoed+n]))...)
		c.echoed += n
	}
}

// take ends the line that is being typed.
func (c *console) take() string {
	if c.echo(); c.pty {
		c.newline()
	}
	line := string(c.line)
	c.line, c.echoed, c.sequence = c.line[:0], 0, outside
	return line
}

func (c *console) newline() {
	if c.pty {
		c.pending = append(c.pending, '\r')
	}
	c.pending = append(c.pending, '\n')
}

// say queues whole lines. What was being typed is shown again below them.
func (c *console) say(text string) {
	if c.echoed > 0 {
		c.newline()
		c.echoed = 0
	}
	for line := range strings.SplitSeq(text, "\n") {
		c.pending = append(c.pending, draw.Harmless(line)...)
		c.newline()
		c.said++
	}
}

func (c *console) flush() error {
	if c.echo(); len(c.pending) == 0 {
		return nil
	}
	_, err := c.out.Write(c.pending)
	c.pending = nil
	return err
}
