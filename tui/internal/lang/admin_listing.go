package lang

import (
	"slices"
	"strings"

	"tsuefa/engine"
)

// Column names a column of an admin's listing.
func (l *Lang) Column(name string) string {
	if id := "column." + name; l.messages[id] != nil {
		return l.T(id)
	}
	return name
}

// Cells translates the server's own words in a row of an admin's listing, and leaves people's.
func (l *Lang) Cells(columns, row []string) []string {
	cells := slices.Clone(row)
	for i, cell := range row {
		mode, err := engine.ParseMode(cell)
		switch column := columns[i]; {
		case column == "value":
			cells[i] = l.statusValue(row[0], cell)
		case column == "mode" && err == nil:
			cells[i] = l.Mode(mode)
		case slices.Contains([]string{"kind", "via", "phase", "until", "not_applied", "field"}, column) && l.messages["cell."+cell] != nil:
			cells[i] = l.T("cell." + cell)
		case slices.Contains([]string{"who", "from", "about", "admin"}, column):
			cells[i] = l.Player(cell)
		}
	}
	return cells
}

// Row spells a row of an admin's listing, naming each cell that is not empty.
func (l *Lang) Row(columns, row []string) string {
	var cells []string
	for i, cell := range l.Cells(columns, row) {
		if cell != "" {
			cells = append(cells, l.Column(columns[i])+": "+cell)
		}
	}
	return strings.Join(cells, "; ")
}
