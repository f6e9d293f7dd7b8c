package lang

import (
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// Names lists who has some of a match's seats. Free seats are left out.
func (l *Lang) Names(players []protocol.Player, seats engine.Seats) string {
	var names []string
	for seat := range seats.All() {
		if name := players[seat].Name; name != "" {
			names = append(names, l.Player(name))
		}
	}
	return strings.Join(names, ", ")
}

// NeutralOutcome says how a match ended, to somebody who did not play it.
func (l *Lang) NeutralOutcome(m protocol.Played) string {
	if m.Result != engine.Won {
		return l.T("results.drawn", "Names", l.Names(m.Players, m.Mode.Seats()))
	}
	return l.T("results.won", "Winners", l.Names(m.Players, m.Winners), "Losers", l.Names(m.Players, m.Mode.Seats()&^m.Winners))
}

// Score has a line for the viewer's matches against a player, and one for those as their partner, if there were any.
func (l *Lang) Score(s protocol.Score) (lines []string) {
	add := func(id string, t protocol.Tally) {
		if t != (protocol.Tally{}) {
			lines = append(lines, l.T(id, "Wins", strconv.Itoa(t.Wins), "Draws", strconv.Itoa(t.Draws), "Losses", strconv.Itoa(t.Losses)))
		}
	}
	add("results.against", s.Against)
	add("results.with", s.With)
	return lines
}
