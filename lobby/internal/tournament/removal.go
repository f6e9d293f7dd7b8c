package tournament

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
)

// Cause is why an entrant loses its place.
type Cause uint8

// The causes. Only after a ban can an entrant come back.
const (
	Expulsion Cause = iota
	Deletion        // of one of its accounts
	Ban             // of one of its players
)

// Remove is the one rule for taking an entrant out of a tournament that is open. The entrant forfeits a
// game that is under way, and its opponents keep their points. A rated match that has started
// is played out, so that no organiser can undo one that they or a friend are losing.
func (t *Tournament) Remove(e Entrant, cause Cause, now uptime.Time) (c Change, err error) {
	mayNotReturn := cause == Expulsion && !e.Computer() // so its entry has to be kept
	switch {
	case !t.State.Open():
		return Change{}, refuse.TournamentOver
	case e.Status == Removed:
		return Change{}, nil
	case !mayNotReturn && !t.hasPlayed(e.Number):
		return Change{Dropped: []pairing.Entrant{e.Number}}, nil
	}
	for _, g := range t.Games {
		if g.Outcome == Unfinished && g.Has(e.Number) && (g.Match == "" || !t.Rated) {
			own := t.SeatsOf(g, func(chair Chair) bool { return chair.Entrant == e.Number })
			t.finish(&c, g, Result{Result: engine.Aborted, Absent: own}, now)
		}
	}
	if e.Status = Removed; cause == Ban {
		e.Status, e.Banned = Paused, true
	}
	c.Entrants = []Entrant{e}
	return c, nil
}

// SetBanned says which entrants are banned from now on.
func (t *Tournament) SetBanned(banned []pairing.Entrant) (c Change) {
	for _, e := range t.Entrants {
		if now := slices.Contains(banned, e.Number); now != e.Banned {
			e.Banned = now
			c.Entrants = append(c.Entrants, e)
		}
	}
	return c
}
