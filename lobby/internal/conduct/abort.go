package conduct

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
)

// Anybody may be called away. From the third abort in an evening a player waits,
// twice as long each time, and longer still for those whom they have let down.
const (
	evening      = 6 * time.Hour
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
	put(&b.aborts, id, append(recent, abort{now, others}))
}

func (b *Book) recentAborts(id person.ID, now time.Time) []abort {
	all := b.aborts[id]
	for len(all) > 0 && now.Sub(all[0].at) >= evening {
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

// LetDown lists those with whom the player is not paired for now, by their own doing.
func (b *Book) LetDown(id person.ID, now time.Time) (others []person.ID) {
	if now.Before(b.waitEnds(id).Add(keptApart)) {
		for _, a := range b.aborts[id] {
			others = append(others, a.others...)
		}
	}
	return others
}

// Apart is LetDown, together with those who have let the player down.
func (b *Book) Apart(id person.ID, now time.Time) []person.ID {
	others := b.LetDown(id, now)
	for other := range b.aborts {
		if slices.Contains(b.LetDown(other, now), id) {
			others = append(others, other)
		}
	}
	return others
}
