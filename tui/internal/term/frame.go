package term

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
)

// A row is remembered as UTF-8 with these marks, which no text contains.
const (
	markStyle   = 1 // then a style's three bytes
	markRepeat  = 2 // then how many more times the last cell stands
	markCluster = 3 // then a length, and the bytes of a wide or joined character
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
	rows  [][]byte // packed, a few hundred bytes each at most
	size  Size
	look  draw.Look
	style draw.Style
	x, y  int // the cursor; x is below 0 where it is not known
}

// forget makes the next frame a whole one.
func (f *frame) forget() { f.size = Size{} }

// update appends to s.out what turns the last frame into s.canvas.
func (f *frame) update(s *scratch) {
	c := &s.canvas
	size := Size{c.Bounds().W, c.Bounds().H}
	fresh := size != f.size || c.Look != f.look
	if fresh {
		*f = frame{rows: make([][]byte, size.Height), size: size, look: c.Look, x: -1}
		s.out = f.restyle(append(s.out, "\x1b[m\x1b[2J"...), draw.Style{}, true)
	}
	s.changes = s.changes[:0]
	few := !fresh
	for y, old := range f.rows {
		if !c.Shows(draw.Rect{Y: y, H: 1}) {
			continue
		}
		var clusters bool
		if s.packed, clusters = pack(s.packed[:0], c, c.Row(y)); bytes.Equal(s.packed, old) {
			continue
		}
		before := s.before[:size.Width]
		clear(before) // blanks are written as spaces where they have a colour, since not every terminal erases in colour
		whole := clusters || fresh && c.Look.Painted() || !unpack(before, old)
		for x, cell := range c.Row(y) {
			if whole || cell != before[x] {
				s.changes = append(s.changes, change{cell.Style, int16(x), int16(y)})
			}
		}
		f.rows[y], few = append(old[:0], s.packed...), few && !whole
	}
	if few && len(s.changes) <= fewChanges { // a colour takes more bytes than a jump
		slices.SortStableFunc(s.changes, func(a, b change) int { return cmp.Or(int(a.Bg)-int(b.Bg), int(a.Fg)-int(b.Fg)) })
	}
	for _, at := range s.changes {
		s.out = f.write(s.out, c, int(at.x), int(at.y))
	}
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
		out = append(strconv.AppendInt(append(out, esc, '['), int64(y+1), 10), ';')
		out = append(strconv.AppendInt(out, int64(x+1), 10), 'H')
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

func pack(out []byte, c *draw.Canvas, cells []draw.Cell) (packed []byte, clusters bool) {
	var style draw.Style
	for x := 0; x < len(cells); {
		cell := cells[x]
		if cell.Style != style {
			style = cell.Style
			out = append(out, markStyle, byte(style.Fg), byte(style.Bg), byte(style.Attr))
		}
		x++
		if cell.Rune < 0 {
			if clusters = true; cell.Rune != draw.Covered {
				char := c.Cluster(cell.Rune)
				out = append(append(out, markCluster, byte(len(char))), char...)
			}
			continue
		}
		out = utf8.AppendRune(out, cell.Rune)
		start := x
		for x < len(cells) && cells[x] == cell {
			x++
		}
		if x > start {
			out = binary.AppendUvarint(append(out, markRepeat), uint64(x-start))
		}
	}
	return out, clusters
}

// unpack restores a row, unless it held a cluster: such a row is written afresh.
func unpack(cells []draw.Cell, packed []byte) bool {
	var cell draw.Cell
	for x := 0; len(packed) > 0; {
		count, n := uint64(1), 0
		switch packed[0] {
		case markCluster:
			return false
		case markStyle:
			cell.Style = draw.Style{Fg: draw.Colour(packed[1]), Bg: draw.Colour(packed[2]), Attr: draw.Attr(packed[3])}
			count, n = 0, 4
		case markRepeat:
			count, n = binary.Uvarint(packed[1:])
			n++
		default:
			cell.Rune, n = utf8.DecodeRune(packed)
		}
		for range count {
			cells[x] = cell
			x++
		}
		packed = packed[n:]
	}
	return true
}
