package lang

import (
	"time"

	"tsuefa/lobby/protocol"
)

// PlayedMatch says when an account finished a match, how it did, and against whom.
func (l *Lang) PlayedMatch(m protocol.Played) string {
	told := m.Ended.UTC().Format(time.DateOnly) + " " + l.ownOutcome(&m) + ": " + l.Terms(m.Mode, m.Clock.String(), m.Rated) + "; " + l.playerList(m.Players) + "."
	return l.withRatingNote(told, &m)
}

func (l *Lang) playerList(players []protocol.Player) string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = l.Player(p.Name)
	}
	return l.List(names)
}

// DescribeKey says what there is to know of one of the viewer's keys.
func (l *Lang) DescribeKey(key protocol.Key) string {
	told := l.T("account.key_added", "Date", key.Added.UTC().Format(time.DateOnly))
	if key.ByAdmin {
		told += " " + l.T("lookup.granted_key")
	}
	if key.Current {
		told += " " + l.T("lookup.current_key")
	}
	return told
}
