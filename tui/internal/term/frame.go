package term

import (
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
	cells  []cellID
	sums   []uint64 // each row's clusterSum
	size   Size
	look   draw.Look
	glyphs draw.Glyphs
	style  draw.Style
	x, y   int // the cursor; x is below 0 where it is not known

	clock  draw.Clock
	digits []byte // what the clock shows
}

// forget makes the next frame a whole one.
func (f *frame) forget() { f.size, f.clock = Size{}, draw.Clock{} }

// update appends to s.out what turns the last frame into s.canvas.
func (f *frame) update(s *scratch) {
	c := &s.canvas
	size := Size{c.Bounds().W, c.Bounds().H}
	fresh := size != f.size || c.Look != f.look || c.Glyphs != f.glyphs
	if fresh {
		cells := f.cells
		if clear(cells); len(cells) != size.Width*size.Height {
			cells = make([]cellID, size.Width*size.Height)
		}
		*f = frame{cells: cells, sums: make([]uint64, size.Height), size: size, look: c.Look, glyphs: c.Glyphs, x: -1}
		s.out = f.restyle(append(s.out, "\x1b[m\x1b[2J"...), draw.Style{}, true)
	}
	s.changes = s.changes[:0]
	few := !fresh
	for y := range size.Height {
		sum := clusterSum(c, y)
		if sum != 0 && sum == f.sums[y] {
			continue
		}
		// Blanks are written as spaces where they have a colour, since not every terminal erases in colour.
		whole := sum != 0 || f.sums[y] != 0 || fresh && c.Look.Painted()
		f.sums[y], few = sum, few && !whole
		s.changes = f.compare(s.changes, c.Row(y), y, whole)
	}
	if few && len(s.changes) <= fewChanges { // a colour takes more bytes than a jump
		slices.SortStableFunc(s.changes, func(a, b change) int { return cmp.Or(int(a.Bg)-int(b.Bg), int(a.Fg)-int(b.Fg)) })
	}
	for _, at := range s.changes {
		s.out = f.write(s.out, c, int(at.x), int(at.y))
	}
}

// compare appends the cells of a row that have changed, or all of them, and notes them as shown.
func (f *frame) compare(changes []change, cells []draw.Cell, y int, all bool) []change {
	shown := f.cells[y*len(cells):]
	for x := 0; x < len(cells); x++ {
		if !all {
			if x += allCells.firstChange(cells[x:], shown[x:]); x == len(cells) {
				break
			}
		}
		if shown[x] = unknownCell; cells[x].Rune >= 0 {
			shown[x] = allCells.idOf(&cells[x])
		}
		style := cells[x].Style
		if last := len(changes) - 1; cells[x].Rune == 0 && last >= 0 && int(changes[last].y) == y {
			style.Fg = changes[last].Fg // a blank is sent with the words before it, which saves a jump
		}
		changes = append(changes, change{style, int16(x), int16(y)})
	}
	return changes
}

// setClock notes the clock on the frame that was just sent.
func (f *frame) setClock(k draw.Clock, now time.Time) {
	if f.clock = k; !k.Until.IsZero() {
		f.digits = k.AppendText(f.digits[:0], now)
	}
}

// tick appends the clock's digits that have changed. It reports false if the
// clock has got shorter, which takes a whole frame.
func (f *frame) tick(out []byte, now time.Time) (_ []byte, ok bool) {
	k := f.clock
	if k.Until.IsZero() {
		return out, true
	}
	digits := k.AppendText(make([]byte, 0, 12), now)
	if len(digits) != len(f.digits) {
		return out, false
	}
	same := 0
	for same < len(digits) && digits[same] == f.digits[same] {
		same++
	}
	if same == len(digits) {
		return out, true
	}
	for i := same; i < len(digits); i++ {
		f.cells[k.Y*f.size.Width+k.X+i] = allCells.idOf(&draw.Cell{Rune: rune(digits[i]), Style: k.Style})
	}
	if f.sums[k.Y] != 0 {
		f.sums[k.Y] = unknownSum
	}
	f.digits, f.x = append(f.digits[:0], digits...), -1
	return append(f.restyle(jump(out, k.X+same, k.Y), k.Style, false), digits[same:]...), true
}

func jump(out []byte, x, y int) []byte {
	out = append(strconv.AppendInt(append(out, esc, '['), int64(y+1), 10), ';')
	return append(strconv.AppendInt(out, int64(x+1), 10), 'H')
}

func (f *frame) write(out []byte, c *draw.Canvas, x, y int) []byte {
	cells := c.Row(y)
	cell := c.Shown(cells[x])
	if cell.Rune == draw.Covered {
		return out
	}
	out = f.restyle(f.moveTo(out, c, x, y), f.styleFor(cell), false)
	if cell.Rune >= 0 {
		if f.x++; f.x == len(cells) {
			f.x = -1
		}
		return utf8.AppendRune(out, max(cell.Rune, ' '))
	}
	// Terminals disagree on how wide a cluster is: blank its room first, and do
	// not trust the cursor afterwards.
	if f.x = -1; x+1 < len(cells) && cells[x+1].Rune == draw.Covered {
		out = f.moveTo(append(out, "  "...), c, x, y)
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

func (f *frame) moveTo(out []byte, c *draw.Canvas, x, y int) []byte {
	switch gap := x - f.x; {
	case f.x < 0 || y != f.y || gap < 0:
		out = jump(out, x, y)
	case gap > 0:
		if skipped := c.Shown(c.At(f.x, y)); gap == 1 && skipped.Rune >= 0 && f.styleFor(skipped) == f.style {
			out = utf8.AppendRune(out, max(skipped.Rune, ' '))
		} else {
			out = append(strconv.AppendInt(append(out, esc, '['), int64(gap), 10), 'C')
		}
	}
	f.x, f.y = x, y
	return out
}

func (f *frame) restyle(out []byte, to draw.Style, reset bool) []byte {
	if f.style == to && !reset {
		return out
	}
	from, codes, start := f.style, f.look.Codes(), len(out)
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
