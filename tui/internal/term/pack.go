package term

import (
	"encoding/binary"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
)

// A row is remembered as UTF-8 with these marks, which no text contains.
const (
	markStyle   = 1 // then a style's three bytes
	markRepeat  = 2 // then how many more times the last cell stands
	markCluster = 3 // then a length, and the bytes of a wide or joined character
)

// appendRow packs a row of the canvas after its length, and also returns it alone.
func appendRow(out []byte, c *draw.Canvas, y int) (all, row []byte, clusters bool) {
	start := len(out)
	all, clusters = pack(append(out, 0, 0), c, c.Row(y))
	row = all[start+2:]
	binary.LittleEndian.PutUint16(all[start:], uint16(len(row)))
	return all, row, clusters
}

func firstRow(packed []byte) (row, rest []byte) {
	end := 2 + binary.LittleEndian.Uint16(packed)
	return packed[2:end], packed[end:]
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
