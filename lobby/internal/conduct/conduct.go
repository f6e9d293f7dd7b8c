// Package conduct remembers, for a short while, what keeps one rude player from
// spoiling an evening: who keeps aborting, who keeps asking, and whose return
// under another name somebody does not want to hear. Nothing here is stored, and
// only abandoned seats count by address, so that a classroom is never locked out.
package conduct

import (
	"maps"
	"time"

	"tsuefa/lobby/internal/person"
)

// Book is ready when it is zero. It is not safe for concurrent use.
type Book struct {
	aborts map[person.ID][]abort // oldest first
	asks   map[direction]asks
	hushes map[person.ID][]hush // by who does not hear
}

// Sweep forgets what no longer matters.
func (b *Book) Sweep(now time.Time) {
	maps.DeleteFunc(b.aborts, func(id person.ID, _ []abort) bool { return len(b.recentAborts(id, now)) == 0 })
	maps.DeleteFunc(b.asks, func(_ direction, a asks) bool { return !now.Before(a.until) })
	maps.DeleteFunc(b.hushes, func(_ person.ID, all []hush) bool { return len(all) == 0 || !now.Before(all[len(all)-1].until) })
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
