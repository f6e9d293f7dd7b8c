package conduct

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// Anybody may be called away, so two aborts in six hours are free. From the third a player
// waits before being paired, twice as long each time. They wait longer still before meeting
// those whose matches they aborted.
const (
	abortWindow  = 6 * time.Hour
	freeAborts   = 2
	firstWait    = 2 * time.Minute
	maxDoublings = 4
	keptApart    = 15 * time.Minute // after the wait
)

type abort struct {
	at     time.Time
	others []person.ID
}

// Aborted notes that a player has left a match with some others before their first move.
func (b *Book) Aborted(id person.ID, others []person.ID, now time.Time) {
	recent := b.recentAborts(id, now)
	recent = recent[max(0, len(recent)-freeAborts-maxDoublings):]
	undo.Put(b.undo, b.aborts, id, append(recent, abort{now, others}))
}

func (b *Book) recentAborts(id person.ID, now time.Time) []abort {
	all := b.aborts[id]
	for len(all) > 0 && now.Sub(all[0].at) >= abortWindow {
		all = all[1:]
	}
	return all
}

// waitEnds is the zero time for somebody who has had no wait.
func (b *Book) waitEnds(id person.ID) time.Time {
	all := b.aborts[id]
	if len(all) <= freeAborts {
		return time.Time{}
	}
	return all[len(all)-1].at.Add(firstWait << (len(all) - freeAborts - 1))
}

// Wait returns how long it is until the player may be paired again.
func (b *Book) Wait(id person.ID, now time.Time) time.Duration {
	return max(0, b.waitEnds(id).Sub(now))
}

// AbortedAgainst lists those whose matches the player has aborted, while the two are kept apart.
func (b *Book) AbortedAgainst(id person.ID, now time.Time) (others []person.ID) {
	if now.Before(b.waitEnds(id).Add(keptApart)) {
		for _, a := range b.aborts[id] {
			others = append(others, a.others...)
		}
	}
	return others
}

// KeptApart is AbortedAgainst, together with those who have aborted against the player, in no order.
func (b *Book) KeptApart(id person.ID, now time.Time) []person.ID {
	others := b.AbortedAgainst(id, now)
	for other := range b.aborts {
		if slices.Contains(b.AbortedAgainst(other, now), id) {
			others = append(others, other)
		}
	}
	return others
}
