package term

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
)

// scratch is the memory that a frame needs only while it is being made.
type scratch struct {
	canvas  draw.Canvas
	out     []byte
	packed  []byte
	before  [maxWidth]draw.Cell
	changes []change
}

type change struct {
	draw.Style
	x, y int16
}

// fewChanges is how many cells are worth sending in the order of their colours.
const fewChanges = 64

// frame knows what the terminal shows, and writes what differs from it.
type frame struct {
	packed []byte // the rows, each after its length in two bytes
	size   Size
	look   draw.Look
	style  draw.Style
	x, y   int // the cursor; x is below 0 where it is not known

	clock  draw.Clock
	digits []byte // what the clock shows
	ticked bool   // since the rows were packed
}

// forget makes the next frame a whole one.
func (f *frame) forget() { f.size = Size{} }

// update appends to s.out what turns the last frame into s.canvas.
func (f *frame) update(s *scratch) {
	c := &s.canvas
	size := Size{c.Bounds().W, c.Bounds().H}
	fresh := size != f.size || c.Look != f.look
	if fresh {
		*f = frame{packed: f.packed[:0], size: size, look: c.Look, x: -1}
		s.out = f.restyle(append(s.out, "\x1b[m\x1b[2J"...), draw.Style{}, true)
	}
	s.changes, s.packed = s.changes[:0], s.packed[:0]
	few, rest := !fresh, f.packed
	for y := range size.Height {
		var old, row []byte
		var clusters bool
		if !fresh {
			old, rest = firstRow(rest)
		}
		s.packed, row, clusters = appendRow(s.packed, c, y)
		ticked := f.ticked && y == f.clock.Y
		if bytes.Equal(row, old) && !ticked {
			continue
		}
		before := s.before[:size.Width]
		clear(before) // blanks are written as spaces where they have a colour, since not every terminal erases in colour
		whole := clusters || fresh && c.Look.Painted() || !unpack(before, old)
		for i := 0; ticked && i < len(f.digits); i++ {
			before[f.clock.X+i].Rune = rune(f.digits[i])
		}
		for x, cell := range c.Row(y) {
			if whole || cell != before[x] {
				s.changes = append(s.changes, change{cell.Style, int16(x), int16(y)})
			}
		}
		few = few && !whole
	}
	f.keep(s.packed)
	if few && len(s.changes) <= fewChanges { // a colour takes more bytes than a jump
		slices.SortStableFunc(s.changes, func(a, b change) int { return cmp.Or(int(a.Bg)-int(b.Bg), int(a.Fg)-int(b.Fg)) })
	}
	for _, at := range s.changes {
		s.out = f.write(s.out, c, int(at.x), int(at.y))
	}
}

// keep copies the packed rows, with a little room for the next frame's to be longer.
func (f *frame) keep(packed []byte) {
	if n := len(packed); n > cap(f.packed) {
		f.packed = make([]byte, 0, n+n/4)
	}
	f.packed = append(f.packed[:0], packed...)
}

// setClock notes the clock on the frame that was just sent.
func (f *frame) setClock(k draw.Clock, now time.Time) {
	if f.clock, f.ticked = k, false; !k.Until.IsZero() {
		f.digits = k.AppendText(f.digits[:0], now)
	}
}

// tick appends the clock's digits that have changed. It reports false if the
// clock has got shorter, which takes a whole frame.
func (f *frame) tick(out []byte, now time.Time) (_ []byte, ok bool) {
	if f.clock.Until.IsZero() {
		return out, true
	}
	digits := f.clock.AppendText(make([]byte, 0, 12), now)
	if len(digits) != len(f.digits) {
		return out, false
	}
	same := 0
	for same < len(digits) && digits[same] == f.digits[same] {
		same++
	}
	if same < len(digits) {
		out = append(f.restyle(jump(out, f.clock.X+same, f.clock.Y), f.clock.Style, false), digits[same:]...)
		f.digits, f.ticked, f.x = append(f.digits[:0], digits...), true, -1
	}
	return out, true
}

func jump(out []byte, x, y int) []byte {
	out = append(strconv.AppendInt(append(out, esc, '['), int64(y+1), 10), ';')
	return append(strconv.AppendInt(out, int64(x+1), 10), 'H')
}

func (f *frame) write(out []byte, c *draw.Canvas, x, y int) []byte {
	cells := c.Row(y)
	cell := cells[x]
	if cell.Rune == draw.Covered {
		return out
	}
	out = f.restyle(f.moveTo(out, cells, x, y), f.styleFor(cell), false)
	if cell.Rune >= 0 {
		if f.x++; f.x == len(cells) {
			f.x = -1
		}
		return utf8.AppendRune(out, max(cell.Rune, ' '))
	}
	// Terminals disagree on how wide a cluster is: blank its room first, and do
	// not trust the cursor afterwards.
	if f.x = -1; x+1 < len(cells) && cells[x+1].Rune == draw.Covered {
		out = f.moveTo(append(out, "  "...), cells, x, y)
		f.x = -1
	}
	return append(out, c.Cluster(cell.Rune)...)
}

// styleFor leaves alone what a blank does not show.
func (f *frame) styleFor(cell draw.Cell) draw.Style {
	if s := cell.Style; cell.Rune == 0 && s.Attr == 0 {
		return draw.Style{Fg: f.style.Fg, Bg: s.Bg, Attr: f.style.Attr & draw.Bold}
	}
	return cell.Style
}

func (f *frame) moveTo(out []byte, cells []draw.Cell, x, y int) []byte {
	gap := x - f.x
	switch {
	case f.x < 0 || y != f.y || gap < 0:
		out = jump(out, x, y)
	case gap == 1 && cells[f.x].Rune >= 0 && f.styleFor(cells[f.x]) == f.style:
		out = utf8.AppendRune(out, max(cells[f.x].Rune, ' '))
	case gap > 0:
		out = append(strconv.AppendInt(append(out, esc, '['), int64(gap), 10), 'C')
	}
	f.x, f.y = x, y
	return out
}

func (f *frame) restyle(out []byte, to draw.Style, reset bool) []byte {
	from, codes, start := f.style, f.look.Codes(), len(out)
	if from == to && !reset {
		return out
	}
	f.style = to
	out = append(out, esc, '[')
	if from.Attr&^to.Attr == draw.Reverse && f.look.Painted() && !reset {
		out, from.Attr = append(out, "27;"...), from.Attr&^draw.Reverse
	}
	if reset || from.Attr&^to.Attr != 0 { // a VT100 can only switch all attributes off at once
		out, from.Attr, reset = append(out, "0;"...), 0, true
	}
	for i, code := range [...]string{"1;", "4;", "7;"} {
		if (to.Attr&^from.Attr)>>i&1 != 0 {
			out = append(out, code...)
		}
	}
	if code := codes.Fg[to.Fg]; code != "" && (reset || code != codes.Fg[from.Fg]) {
		out = append(append(out, code...), ';')
	}
	if code := codes.Bg[to.Bg]; code != "" && (reset || code != codes.Bg[from.Bg]) {
		out = append(append(out, code...), ';')
	}
	if len(out) == start+2 {
		return out[:start]
	}
	out[len(out)-1] = 'm'
	return out
}
