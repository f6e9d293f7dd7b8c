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
	c.Games = t.forfeits(e.Number, !t.Rated, now)
	e.Status = Removed
	if cause == Ban { // a ban also ends a pair
		e = e.allWithdrawn()
		e.Status, e.Banned = Paused, true
	}
	c.Entrants = []Entrant{e}
	return c, nil
}

// forfeits returns an entrant's games that have not started, marked as lost. With alsoStarted it
// includes those that are under way.
func (t *Tournament) forfeits(e pairing.Entrant, alsoStarted bool, now uptime.Time) []Game {
	results := map[int]Result{}
	for _, g := range t.Unfinished() {
		if g.Has(e) && (g.Match == "" || alsoStarted) {
			results[g.Number] = Result{Result: engine.Aborted, Absent: t.SeatsOf(g, func(chair Chair) bool { return chair.Entrant == e })}
		}
	}
	return t.Finish(results, now).Games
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
