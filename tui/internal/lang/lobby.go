package lang

import (
	"strconv"
	"strings"

	"tsuefa/lobby"
)

// Invitation says who invites the viewer to what.
func (l *Lang) Invitation(i lobby.Invitation) string {
	if i.Pair {
		return l.T("invite.pair", "Name", i.From)
	}
	return l.T("invite.challenge", "Name", i.From, "Mode", l.Mode(i.Mode), "Clock", l.Clock(i.Clock.String()))
}

// Column names a column of an admin's listing.
func (l *Lang) Column(name string) string {
	if m := l.messages["column."+name]; m != nil {
		return m.Other
	}
	return name
}

// Row spells a row of an admin's listing, naming each cell that is not empty.
func (l *Lang) Row(columns, row []string) string {
	var cells []string
	for i, cell := range row {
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
