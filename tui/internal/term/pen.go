package term

import (
	"strconv"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
)

// pen is the terminal's cursor and current style. Its methods append the fewest bytes that write a cell.
type pen struct {
	look  draw.Look
	style draw.Style
	x, y  int // x is below 0 where the cursor's place is not known
}

func (p *pen) write(out []byte, c *draw.Canvas, x, y int) []byte {
	cells := c.Row(y)
	cell := c.Shown(cells[x])
	if cell.Rune == draw.Covered {
		return out
	}
	style := cell.Style
	if isBlank(cell) { // it shows neither of these, so they stay as they are
		style.Fg, style.Attr = p.style.Fg, p.style.Attr&draw.Bold
	}
	if x != p.x || y != p.y {
		out = p.moveTo(out, x, y)
	}
	if style != p.style {
		out = p.setStyle(out, style, false)
	}
	if cell.Rune >= 0 {
		if p.x++; p.x == len(cells) {
			p.x = -1
		}
		return utf8.AppendRune(out, max(cell.Rune, ' '))
	}
	// Terminals disagree on how wide a cluster is: blank its room first, and do
	// not trust the cursor afterwards.
	if p.x = -1; x+1 < len(cells) && cells[x+1].Rune == draw.Covered {
		out = jump(append(out, "  "...), x, y)
	}
	return append(out, c.Cluster(cell.Rune)...)
}

func (p *pen) moveTo(out []byte, x, y int) []byte {
	switch gap := x - p.x; {
	case p.x < 0 || y != p.y || gap < 0:
		out = jump(out, x, y)
	case gap == 1:
		out = append(out, "\x1b[C"...)
	default:
		out = append(strconv.AppendInt(append(out, esc, '['), int64(gap), 10), 'C')
	}
	p.x, p.y = x, y
	return out
}

func jump(out []byte, x, y int) []byte {
	out = append(strconv.AppendInt(append(out, esc, '['), int64(y+1), 10), ';')
	return append(strconv.AppendInt(out, int64(x+1), 10), 'H')
}

// The codes that switch each attribute on and off, in the order of their bits.
var attributeCodes = [...]struct{ on, off string }{{"1;", "22;"}, {"4;", "24;"}, {"7;", "27;"}}

// setStyle sends what differs from the current style, or with reset all of it.
func (p *pen) setStyle(out []byte, to draw.Style, reset bool) []byte {
	from, codes, start := p.style, p.look.Codes(), len(out)
	p.style = to
	out = append(out, esc, '[')
	if reset || from.Attr&^to.Attr != 0 && !p.look.Painted() { // a VT100 can only switch all attributes off at once
		out, from.Attr, reset = append(out, "0;"...), 0, true
	}
	for i, code := range attributeCodes {
		switch bit := draw.Attr(1 << i); {
		case to.Attr&bit > from.Attr&bit:
			out = append(out, code.on...)
		case to.Attr&bit < from.Attr&bit:
			out = append(out, code.off...)
		}
	}
	if code := codes.Fg[to.Fg]; code != "" && (reset || to.Fg != from.Fg && code != codes.Fg[from.Fg]) {
		out = append(append(out, code...), ';')
	}
	if code := codes.Bg[to.Bg]; code != "" && (reset || to.Bg != from.Bg && code != codes.Bg[from.Bg]) {
		out = append(append(out, code...), ';')
	}
	if len(out) == start+2 {
		return out[:start]
	}
	out[len(out)-1] = 'm'
	return out
}
