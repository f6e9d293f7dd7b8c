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

// cellTable gives out IDs in order, which keeps the cells in use within the processor's cache.
type cellTable struct {
	words [1 << 16]atomic.Uint64 // by ID
	ids   [1 << 16]atomic.Uint32 // by hash; 0 for a free slot
	count atomic.Uint64
}

var allCells = newCellTable()

func newCellTable() *cellTable {
	t := new(cellTable)
	t.words[unknownCell].Store(1<<64 - 1)
	t.count.Store(uint64(unknownCell))
	return t
}

// word reads a cell in one load, which makes comparing a frame three times as quick.
func word(c *draw.Cell) uint64 { return *(*uint64)(unsafe.Pointer(c)) }

var _ [unsafe.Sizeof(draw.Cell{})]byte = [8]byte{} // a Cell is one word

// idOf finds or adds a cell. A full table costs bytes on the wire, and nothing else.
func (t *cellTable) idOf(c *draw.Cell) cellID {
	w := word(c)
	if w == 0 {
		return blankCell
	}
	hash := uint16(w * 0x9e3779b97f4a7c15 >> 48)
	for i := range uint16(longestProbe) {
		slot := &t.ids[hash+i]
		id := cellID(slot.Load())
		if id == 0 {
			return t.add(w, slot)
		}
		if t.words[id].Load() == w {
			return id
		}
	}
	return unknownCell
}

// add may lose the slot to another goroutine. The ID is good all the same.
func (t *cellTable) add(w uint64, slot *atomic.Uint32) cellID {
	id := t.count.Add(1)
	if id >= uint64(len(t.words)) {
		return unknownCell
	}
	t.words[id].Store(w)
	slot.CompareAndSwap(0, uint32(id))
	return cellID(id)
}

// firstChange returns the index of the first cell that is not the one shown, or the length.
func (t *cellTable) firstChange(cells []draw.Cell, shown []cellID) int {
	words, shown := &t.words, shown[:len(cells)]
	for i := range cells {
		if words[shown[i]].Load() != word(&cells[i]) {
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
