package term

import (
	"testing"

	"tsuefa/tui/internal/draw"
)

func TestAFullTableOfCellsHidesNoChange(t *testing.T) {
	table := newCellTable()
	owners, unknown := map[cellID]rune{}, 0
	for r := rune(1); r < 2<<16; r++ {
		cell := draw.Cell{Rune: r}
		id := table.idOf(&cell)
		if first, taken := owners[id]; id == unknownCell {
			unknown++
		} else if taken || id == blankCell || table.idOf(&cell) != id {
			t.Fatalf("%U has ID %d, which was %U's", r, id, first)
		}
		owners[id] = r
		if changed := table.firstChange([]draw.Cell{cell}, []cellID{id}) == 0; changed != (id == unknownCell) {
			t.Fatalf("%U with ID %d: changed is %v", r, id, changed)
		}
	}
	if unknown == 0 {
		t.Error("the table never filled")
	}
}
