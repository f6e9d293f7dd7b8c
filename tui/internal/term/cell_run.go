package term

import "tsuefa/tui/internal/draw"

// run is a part of a row that one style can write. It is a number, so that sorting a frame's
// runs orders them by style and then by place. A change of colour takes more bytes than a
// jump of the cursor, so that order saves two fifths of a board's bytes.
type run uint64

// newRun makes one that sorts first if it has the terminal's current style.
func newRun(style, current draw.Style, y, start, end int) run {
	order := run(style.Bg^current.Bg)<<16 | run(style.Fg^current.Fg)<<8 | run(style.Attr^current.Attr)
	return order<<40 | run(y)<<32 | run(start)<<16 | run(end)
}

func (r run) row() int   { return int(uint8(r >> 32)) }
func (r run) start() int { return int(uint16(r >> 16)) }
func (r run) end() int   { return int(uint16(r)) }

// longestGap is how many unchanged cells a run may include, because a jump over them would take more bytes.
const longestGap = 3

// ink is the style of a run. A blank shows only its background, so it fits in among any text.
type ink struct {
	draw.Style
	blank bool // the run has only blanks so far
}

func inkOf(cell draw.Cell) ink { return ink{cell.Style, isBlank(cell)} }

func isBlank(cell draw.Cell) bool { return cell.Rune == 0 && cell.Style.Attr == 0 }

// extend reports whether the run can go on with the cells. All but the last of them are unchanged.
func (k *ink) extend(cells []draw.Cell) bool {
	next := *k
	for i, cell := range cells {
		switch {
		case cell.Style.Bg != next.Bg, i < len(cells)-1 && cell.Rune > '~':
			return false
		case isBlank(cell):
		case next.blank:
			next = inkOf(cell)
		case cell.Style != next.Style:
			return false
		}
	}
	*k = next
	return true
}
