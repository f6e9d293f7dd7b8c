package term

import (
	"slices"
	"time"

	"tsuefa/tui/internal/draw"
)

// scratch is the memory that a frame needs only while it is being made.
type scratch struct {
	canvas draw.Canvas
	out    []byte
	runs   []run
}

// frame knows what the terminal shows, and writes what differs from it.
type frame struct {
	pen
	cells  []cellID
	sums   []uint64 // each row's clusterSum
	size   Size
	glyphs draw.Glyphs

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
		*f = frame{pen: pen{look: c.Look, x: -1}, cells: cells, sums: make([]uint64, size.Height), size: size, glyphs: c.Glyphs}
		s.out = f.setStyle(append(s.out, "\x1b[m\x1b[2J"...), draw.Style{}, true)
	}
	paintBlanks := fresh && c.Look.Painted() // with spaces, since not every terminal erases in colour
	s.runs = s.runs[:0]
	for y := range size.Height {
		sum := clusterSum(c, y)
		if sum != 0 && sum == f.sums[y] {
			continue
		}
		if sum != 0 || f.sums[y] != 0 {
			// Terminals disagree on the width of a cluster, so its row is written whole, and from the left.
			s.runs = append(s.runs, newRun(f.style, f.style, y, 0, size.Width))
			f.note(c.Row(y), y, 0, size.Width)
		} else {
			s.runs = f.appendRuns(s.runs, c.Row(y), y, paintBlanks)
		}
		f.sums[y] = sum
	}
	slices.Sort(s.runs)
	for _, r := range s.runs {
		for x, y := r.start(), r.row(); x < r.end(); x++ {
			s.out = f.write(s.out, c, x, y)
		}
	}
}

// appendRuns appends the cells of a row that have changed, or all of them, and notes them as shown.
func (f *frame) appendRuns(runs []run, cells []draw.Cell, y int, all bool) []run {
	shown := f.cells[y*len(cells):]
	nextChange := func(x int) int {
		if all {
			return x
		}
		return x + allCells.firstChange(cells[x:], shown[x:])
	}
	for x := nextChange(0); x < len(cells); {
		start, end, ink := x, x, inkOf(cells[x])
		for ; x < len(cells) && x-end <= longestGap && ink.extend(cells[end:x+1]); x = nextChange(end) {
			end = x + 1
		}
		f.note(cells, y, start, end)
		runs = append(runs, newRun(ink.Style, f.style, y, start, end))
	}
	return runs
}

// note remembers a part of a row as shown.
func (f *frame) note(cells []draw.Cell, y, start, end int) {
	shown := f.cells[y*len(cells):]
	for x := start; x < end; x++ {
		if shown[x] = unknownCell; cells[x].Rune >= 0 {
			shown[x] = allCells.idOf(&cells[x])
		}
	}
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
	return append(f.setStyle(jump(out, k.X+same, k.Y), k.Style, false), digits[same:]...), true
}
