package draw

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// maxCluster bounds the bytes of one character, against piles of combining marks.
const maxCluster = 40

// narrow reports whether a rune is surely one column wide and joins nothing:
// Latin, Cyrillic, and the punctuation and shapes that the screens use.
func narrow(r rune) bool {
	return r >= ' ' && r <= '~' || r >= 0x400 && r <= 0x45f || r >= 0xae && r <= 0x17f || r >= 0xa0 && r <= 0xac ||
		r >= 0x2010 && r <= 0x2027 || r == '‹' || r == '›' || r >= 0x2190 && r <= 0x2199 || r >= 0x2500 && r <= 0x25fc || r == '★'
}

// next splits off the first character, and returns its rune if it is a narrow
// one. What could steer a terminal or reorder a line has width 0.
func next(text string) (char string, r rune, width int) {
	if text[0]-' ' <= '~'-' ' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], rune(text[0]), 1
	}
	r, n := utf8.DecodeRuneInString(text)
	if narrow(r) {
		if after, _ := utf8.DecodeRuneInString(text[n:]); n == len(text) || narrow(after) {
			return text[:n], r, 1
		}
	}
	if r == utf8.RuneError || harmful(r) {
		return text[:n], 0, 0
	}
	char, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if len(char) == n && narrow(r) {
		return char, r, 1
	}
	return char, 0, min(width, 2)
}

// plainRun counts the printable ASCII characters that text begins with, but for one that the next may join.
func plainRun(text string) (n int) {
	for n < len(text) && text[n]-' ' <= '~'-' ' {
		n++
	}
	if n > 0 && n < len(text) && text[n] >= utf8.RuneSelf {
		n--
	}
	return n
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func harmful(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Harmless drops whatever could steer a terminal or reorder a line, for text
// that is written without a canvas.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if harmful(r) {
			return -1
		}
		return r
	}, text)
}

// Width counts the columns that text takes.
func Width(text string) (columns int) {
	columns = plainRun(text)
	for text = text[columns:]; text != ""; {
		char, _, w := next(text)
		text, columns = text[len(char):], columns+w
	}
	return columns
}

// DropFirst removes the first character, as a person sees characters.
func DropFirst(text string) string {
	if text == "" {
		return ""
	}
	char, _, _ := next(text)
	return text[len(char):]
}

// DropLast removes the last character, as a person sees characters.
func DropLast(text string) string {
	last := text
	for rest := text; rest != ""; rest = DropFirst(rest) {
		last = rest
	}
	return text[:len(text)-len(last)]
}

// Pen writes along one row, and stops at its end.
type Pen struct {
	c *Canvas
	Rect
}

// Pen returns a pen at the start of the area's first row.
func (c *Canvas) Pen(r Rect) Pen { return Pen{c, r.Row(0)} }

// Skip moves on by n columns.
func (p Pen) Skip(n int) Pen { return Pen{p.c, p.After(n)} }

// Put writes any text harmlessly, ending it with an ellipsis if it does not fit,
// and returns the pen after it. A style with no background keeps the one beneath.
func (p Pen) Put(text string, s Style) Pen {
	start := p.X
	for text != "" {
		if n := plainRun(text); n > 0 && p.W > 0 && len(p.c.clusters) == 0 {
			n = min(n, p.W)
			p.c.putPlain(p.X, p.Y, text[:n], s)
			text, p.X, p.W = text[n:], p.X+n, p.W-n
			continue
		}
		char, r, w := next(text)
		text = text[len(char):]
		if w == 0 {
			continue
		}
		if p.c.Glyphs == Wide && r == 0 && ambiguous(firstRune(char)) {
			w = 2
		}
		if w > p.W {
			if x := p.Right() - 1; x >= start {
				p.c.put(x, p.Y, "", '…', 1, s)
			}
			return p.Skip(p.W)
		}
		p.c.put(p.X, p.Y, char, r, w, s)
		p.X, p.W = p.X+w, p.W-w
	}
	return p
}

// putPlain is put for a run of ASCII, on a canvas without wide characters.
func (c *Canvas) putPlain(x, y int, text string, s Style) {
	cells := c.span(x, y, len(text))
	for i, skipped := 0, max(-x, 0); i < len(cells); i++ {
		style := s
		if style.Bg == Default {
			style.Bg = cells[i].Style.Bg
		}
		cells[i] = c.cell(rune(text[skipped+i]), style)
	}
}

func (c *Canvas) put(x, y int, char string, r rune, width int, s Style) {
	if s.Bg == Default {
		s.Bg = c.At(x, y).Style.Bg
	}
	if r != 0 {
		c.Set(x, y, r, s)
		return
	}
	for i := range width {
		c.Set(x+i, y, '?', s)
	}
	if c.Glyphs == ASCII || c.Glyphs == Console || !c.Bounds().Has(x, y) || x+width > c.w || !utf8.ValidString(char) || strings.ContainsFunc(char, harmful) {
		return
	}
	if len(char) > maxCluster {
		char = string(firstRune(char))
	}
	c.clusters = append(c.clusters, char)
	row := c.Row(y)
	row[x].Rune = Covered - rune(len(c.clusters))
	if width == 2 {
		row[x+1].Rune = Covered
	}
}

// Text writes a line at the left of the area's first row.
func (c *Canvas) Text(r Rect, text string, s Style) { c.Pen(r).Put(text, s) }

// Centred writes a line in the middle of the area's first row.
func (c *Canvas) Centred(r Rect, text string, s Style) {
	c.Pen(r).Skip(max(r.W-Width(text), 0)/2).Put(text, s)
}

// Right writes a line at the right of the area's first row, and returns the
// room that is left before it.
func (c *Canvas) Right(r Rect, text string, s Style) Rect {
	left := max(r.W-Width(text), 0)
	c.Pen(r).Skip(left).Put(text, s)
	r.W = max(left-1, 0)
	return r
}

// Paragraph wraps text into the area, and returns the rows that are left.
func (c *Canvas) Paragraph(r Rect, text string, s Style) Rect {
	for line := range Wrap(text, r.W) {
		c.Text(r, line, s)
		r = r.Below(1)
	}
	return r
}

// Height counts the lines that text wraps to.
func Height(text string, width int) (lines int) {
	for range Wrap(text, width) {
		lines++
	}
	return lines
}

// Wrap yields the lines of text, broken at newlines, at spaces, and inside
// words that are longer than a line.
func Wrap(text string, width int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" && width > 0 {
			var line string
			if line, text = firstLine(text, width); !yield(line) {
				return
			}
		}
	}
}

// continued begins every line of a person's text but the first.
const continued = "... "

// Hang is Wrap for what a person wrote. It marks every line after the first, so
// that none can pass for somebody else's, or for the server's.
func Hang(text string, width int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for mark := ""; text != "" && width > Width(mark); mark = continued {
			var line string
			if line, text = firstLine(text, width-Width(mark)); !yield(mark + line) {
				return
			}
		}
	}
}

func firstLine(text string, width int) (line, rest string) {
	space := 0
	for i := 0; i < len(text); {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		char, _, w := next(text[i:])
		if width -= w; width < 0 && i > 0 {
			if space > 0 {
				return text[:space], strings.TrimLeft(text[space:], " ")
			}
			return text[:i], text[i:]
		}
		i += len(char)
	}
	return text, ""
}
