package chat

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

// Listener is all that decides what a player hears and is shown of others. It never changes.
type Listener struct {
	Player      person.ID
	Ignored     map[person.ID]account.Ignore
	MutedGuests conduct.GuestMutes
	Silence     Silence
	Plays       bool // in the match at this table, and so must not be coached by its spectators
}

// Ignores reports whether the player has chosen not to hear what another says at a moment.
func (l Listener) Ignores(author person.ID, arrival conduct.Arrival, at time.Time) bool {
	_, ignored := l.Ignored[author]
	return ignored || l.MutedGuests.Cause(arrival, at) != 0
}

// Blocks reports whether the player has blocked any of some others. Lists leave blocked players out.
func (l Listener) Blocks(others ...person.ID) bool {
	return slices.ContainsFunc(others, func(id person.ID) bool { return l.Ignored[id].Blocked })
}

// HidesTable reports whether a list leaves out a table. It does if a blocked player is there. During a live two on
// two it also hides a new table, because the partner could have opened it as a signal.
func (l Listener) HidesTable(members []person.ID, opened time.Time) bool {
	return l.Blocks(members...) || l.Silence.HoldsBack(opened) && !slices.Contains(members, l.Player)
}

// Title returns a tournament's title. It returns "" if the player ignores the organiser, or if the title may have
// been set during the player's live two on two.
func (l Listener) Title(h *tournament.Header) string {
	_, ignored := l.Ignored[h.Organiser.ID]
	mayBeNew := h.TitleKnownSince.IsZero() && l.Silence != (Silence{}) || l.Silence.HoldsBack(h.TitleKnownSince)
	if h.Organiser.ID != l.Player && (ignored || mayBeNew) {
		return ""
	}
	return h.Title
}

// Hears reports whether the player may be shown a line.
func (l Listener) Hears(line *Line) bool {
	coached := line.Spectator && l.Plays
	return !coached && !l.Silence.HoldsBack(line.At) && !l.Ignores(line.Author, line.Arrival, line.At)
}

// Heard returns the lines of a log that the player may be shown.
func (l Listener) Heard(log Log) (lines []protocol.Line) {
	for i := range log {
		if l.Hears(&log[i]) {
			lines = append(lines, log[i].Line)
		}
	}
	return lines
}
