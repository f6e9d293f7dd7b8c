package term

import (
	"hash/maphash"
	"sync/atomic"
	"unsafe"

	"tsuefa/tui/internal/draw"
)

// cellID stands for a cell in a quarter of its size. All screens together use
// a few thousand different cells, so they share one table that only grows.
type cellID uint16

const (
	blankCell   cellID = iota
	unknownCell        // equals no cell, so its place is always written

	longestProbe = 32
)

var cellTable = func() (table *[1 << 16]atomic.Uint64) {
	table = new([1 << 16]atomic.Uint64)
	table[unknownCell].Store(1<<64 - 1)
	return table
}()

// word reads a cell in one load, which makes comparing a frame three times as quick.
func word(c *draw.Cell) uint64 { return *(*uint64)(unsafe.Pointer(c)) }

var _ [unsafe.Sizeof(draw.Cell{})]byte = [8]byte{} // a Cell is one word

// idOf finds or adds a cell. A full table costs bytes on the wire, and nothing else.
func idOf(c *draw.Cell) cellID {
	w := word(c)
	if w == 0 {
		return blankCell
	}
	id := cellID(w * 0x9e3779b97f4a7c15 >> 48)
	for range longestProbe {
		if slot := &cellTable[id]; id != blankCell && (slot.Load() == w || slot.CompareAndSwap(0, w) || slot.Load() == w) {
			return id
		}
		id++
	}
	return unknownCell
}

// firstChange returns the index of the first cell that is not the one shown, or the length.
func firstChange(cells []draw.Cell, shown []cellID) int {
	table, shown := cellTable, shown[:len(cells)]
	for i := range cells {
		if table[shown[i]].Load() != word(&cells[i]) {
			return i
		}
	}
	return len(cells)
}

// unknownSum is of a row with clusters that has been written on since. It is even, as no real one is.
const unknownSum = 2

var rowSeed = maphash.MakeSeed()

// clusterSum is a checksum of a row with wide or joined characters, which have no IDs, and 0 for any other.
func clusterSum(c *draw.Canvas, y int) uint64 {
	if !c.HasClusters(y) {
		return 0
	}
	var sum maphash.Hash
	sum.SetSeed(rowSeed)
	for _, cell := range c.Row(y) {
		if cell.Rune < draw.Covered {
			_, _ = sum.WriteString(c.Cluster(cell.Rune))
			cell.Rune = draw.Covered - 1
		}
		maphash.WriteComparable(&sum, cell)
	}
	return sum.Sum64() | 1
}
