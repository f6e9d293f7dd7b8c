package lang

import (
	"strconv"

	"tsuefa/lobby"
)

// Invitation says who invites the viewer to what.
func (l *Lang) Invitation(i lobby.Invitation) string {
	if i.Pair {
		return l.T("invite.pair", "Name", i.From)
	}
	return l.T("invite.challenge", "Name", i.From, "Mode", l.Mode(i.Mode), "Clock", l.Clock(i.Clock.String()))
}

// Rating spells a rating, with a question mark while it is provisional.
func Rating(r lobby.Rating) string {
	if r.Provisional {
		return strconv.Itoa(r.Points) + "?"
	}
	return strconv.Itoa(r.Points)
}
