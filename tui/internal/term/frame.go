package term

import (
	"bytes"
	"encoding/binary"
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
	canvas draw.Canvas
	out    []byte
	packed []byte
	before [maxWidth]draw.Cell
}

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
	for y, old := range f.rows {
		s.packed = pack(s.packed[:0], c, c.Row(y))
		if bytes.Equal(s.packed, old) {
			continue
		}
		before := s.before[:size.Width]
		switch {
		case fresh && !c.Look.Painted():
			clear(before)
		case fresh || !unpack(before, old):
			before = nil
		}
		s.out = f.row(s.out, c, y, before)
		f.rows[y] = append(old[:0], s.packed...)
	}
}

// row writes the cells that differ from before, or all of them if that is nil.
// Blanks are written as spaces, since not every terminal erases in colour.
func (f *frame) row(out []byte, c *draw.Canvas, y int, before []draw.Cell) []byte {
	cells := c.Row(y)
	for x, cell := range cells {
		if cell.Rune == draw.Covered || before != nil && before[x] == cell {
			continue
		}
		out = f.moveTo(out, cells, x, y)
		out = f.restyle(out, f.styleFor(cell), false)
		if cell.Rune < 0 {
			// Terminals disagree on how wide these are: blank the room, and
			// never trust the cursor afterwards.
			if x+1 < len(cells) && cells[x+1].Rune == draw.Covered {
				f.x = -1
				out = f.moveTo(append(out, "  "...), cells, x, y)
			}
			out, f.x, before = append(out, c.Cluster(cell.Rune)...), -1, nil
			continue
		}
		out = utf8.AppendRune(out, max(cell.Rune, ' '))
		if f.x++; f.x == len(cells) {
			f.x = -1
		}
	}
	return out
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

func pack(out []byte, c *draw.Canvas, cells []draw.Cell) []byte {
	var style draw.Style
	for x := 0; x < len(cells); {
		cell := cells[x]
		if cell.Style != style {
			style = cell.Style
			out = append(out, markStyle, byte(style.Fg), byte(style.Bg), byte(style.Attr))
		}
		x++
		if cell.Rune < 0 {
			if cell.Rune != draw.Covered {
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
	return out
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
