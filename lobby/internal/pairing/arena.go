package pairing

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/pairing/blossom"
)

// patience is how long an arena waits for somebody new to come free, before it
// repeats an opponent or a partner.
const patience = 30 * time.Second

// How many places apart entrants may be in an arena's standings. The reach
// doubles with each second of waiting.
const firstPlaces = 16

// What an arena's pairing costs. Each outweighs those below it. A place of
// distance in the standings costs 1.
const (
	idleCost       = 1 << 46 // for a person who is left waiting
	againCost      = 1 << 36 // for the same opponent, or partner, twice running
	computerCost   = 1 << 26
	idleSecondCost = 1 << 12 // for each second that one who is left has waited, up to longestWait
	longestWait    = time.Hour
)

// Waiter is an entrant of an arena who is free to play.
type Waiter struct {
	Entrant   Entrant
	Place     int  // in the standings
	Alone     bool // needs a partner
	Computer  bool
	Waited    time.Duration
	Opponents []Entrant // in the last match
	Partners  []Entrant // so far, the latest last
	Avoids    []Entrant
}

// Arena returns the matches to start now. othersBusy says that some entrants are
// playing or resting, so that waiting could bring a new opponent. Computer
// players take part only where a person would otherwise wait.
func Arena(waiting []Waiter, othersBusy bool) []Table {
	pair := matchSides
	if slices.ContainsFunc(waiting, func(w Waiter) bool { return w.Alone }) {
		pair = gatherTables
	}
	tables := pair(waiting, true)
	if len(tables) == 0 && !othersBusy {
		tables = pair(waiting, false)
	}
	return tables
}

// matchSides pairs waiters who are each a whole side. The matching may put together two who may not
// meet, which means that both wait. If patient, it lets people wait for an opponent who is near them
// in the standings, and was not their last.
func matchSides(waiting []Waiter, patient bool) (tables []Table) {
	mayMeet := func(a, b *Waiter) bool {
		if a.Computer && b.Computer || !a.tolerates(b) {
			return false
		}
		return !patient || max(a.Waited, b.Waited) >= patience || a.reaches(b) && !a.justMet(b)
	}
	mates := blossom.Match(len(waiting)+len(waiting)%2, func(i, j int) int64 {
		a := &waiting[i]
		if j == len(waiting) {
			return a.costOfWaiting()
		}
		b := &waiting[j]
		if !mayMeet(a, b) {
			return a.costOfWaiting() + b.costOfWaiting()
		}
		return a.costOfOpposing(b) + a.costOfPlaying() + b.costOfPlaying()
	})
	for i, j := range mates {
		if i < j && j < len(waiting) && mayMeet(&waiting[i], &waiting[j]) {
			tables = append(tables, Table{{waiting[i].Entrant}, {waiting[j].Entrant}})
		}
	}
	return tables
}

func (w *Waiter) tolerates(other *Waiter) bool {
	return !slices.Contains(w.Avoids, other.Entrant) && !slices.Contains(other.Avoids, w.Entrant)
}

func (w *Waiter) reaches(other *Waiter) bool {
	seconds := min(max(w.Waited, other.Waited), patience) / time.Second
	return w.distance(other) <= firstPlaces<<seconds
}

func (w *Waiter) distance(other *Waiter) int64 { return int64(abs(w.Place - other.Place)) }

// justMet reports whether either had the other for an opponent in their last match.
func (w *Waiter) justMet(other *Waiter) bool {
	return slices.Contains(w.Opponents, other.Entrant) || slices.Contains(other.Opponents, w.Entrant)
}

func (w *Waiter) costOfWaiting() int64 {
	if w.Computer {
		return 0
	}
	return idleCost + int64(min(w.Waited, longestWait)*idleSecondCost/time.Second)
}

func (w *Waiter) costOfPlaying() int64 {
	if w.Computer {
		return computerCost
	}
	return 0
}

func (w *Waiter) costOfOpposing(other *Waiter) int64 {
	if w.justMet(other) {
		return againCost + w.distance(other)
	}
	return w.distance(other)
}
