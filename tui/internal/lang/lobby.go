package lang

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// Column names a column of an admin's listing.
func (l *Lang) Column(name string) string {
	if m := l.messages["column."+name]; m != nil {
		return m.Other
	}
	return name
}

// Cells translates the server's own words in a row of an admin's listing, and leaves people's.
func (l *Lang) Cells(columns, row []string) []string {
	cells := slices.Clone(row)
	for i, cell := range row {
		mode, err := engine.ParseMode(cell)
		switch column := columns[i]; {
		case column == "mode" && err == nil:
			cells[i] = l.Mode(mode)
		case slices.Contains([]string{"kind", "via", "phase", "until", "field"}, column) && l.messages["cell."+cell] != nil:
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

// Rating spells a rating, with a question mark while it is provisional.
func Rating(r lobby.Rating) string {
	if r.Provisional {
		return strconv.Itoa(r.Points) + "?"
	}
	return strconv.Itoa(r.Points)
}

// Obstacle says which seat is in the way, and asks whether to give it up if that is open to the player.
func (l *Lang) Obstacle(o lobby.Obstacle) string {
	switch {
	case !o.Dispensable:
		return l.T("obstacle.people")
	case o.Started:
		return l.T("obstacle.computer")
	}
	return l.T("obstacle.table")
}
