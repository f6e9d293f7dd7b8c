package simulation

import (
	"slices"
	"time"
)

const (
	toldWithin   = 10 * time.Second
	longestPause = 5 * time.Minute // between two tries
)

// A message is made in a step, and leaves after that step's commit, when a worker gets to it. By then more may
// have been committed. So a message has to agree with the database at some moment since the lobby was last idle.

// readings counts the times that the simulation has read the committed rows.
type readings struct {
	latest  int
	idle    int       // the latest at which no commit and no worker was waiting
	impeded time.Time // the last moment at which the disk or the workers could delay a message
	columns map[[2]string]int
}

func init() {
	register(func(w *world) {
		w.readings.columns = map[[2]string]int{}
		w.always("the lobby is idle", func() {
			if !w.disk.holdsSync() && !w.workers.slow {
				w.readings.idle = w.readings.latest
			}
		})
	})
}

// passOnChanges gives the features the rows that have been committed, in the order of their writing.
func (w *world) passOnChanges(changes []change) {
	w.readings.latest++
	if w.disk.holdsSync() || w.workers.slow || w.disk.isFull() || w.diskFailed() || w.step.restarted || w.reloading() ||
		w.disk.count().held > w.step.commits.held {
		w.readings.impeded = time.Now()
	}
	for _, hook := range w.commitHooks {
		w.verify([]invariant{{hook.name, func() { hook.check(changes) }}})
	}
}

// column returns one of a row's values. NULL is the zero value.
func column[T any](w *world, c change, name string) T {
	key := [2]string{c.table, name}
	i, known := w.readings.columns[key]
	if !known {
		i = slices.Index(w.texts(`SELECT name FROM pragma_table_info(?)`, c.table), name)
		w.readings.columns[key] = i
	}
	value, _ := c.values[i].(T)
	return value
}

// pauseAfter is the longest that the next try may wait, after so many have failed.
func pauseAfter(failures int) time.Duration { return min(time.Second<<min(failures, 16), longestPause) }

// fact is something that the database has said, such as that an account has a topic.
type fact struct {
	holds bool
	ended int // a reading
}

func (f *fact) set(w *world, holds bool) {
	if f.holds && !holds {
		f.ended = w.readings.latest
	}
	f.holds = holds
}

// heldLately reports whether a message that leaves now may rest on the fact.
func (f *fact) heldLately(w *world) bool { return f.holds || f.ended > w.readings.idle }

// cause is a fact that may be told once for each time that it has come about.
type cause struct {
	fact
	untold []int // readings
}

func (c *cause) arise(w *world) { c.holds, c.untold = true, append(c.untold, w.readings.latest) }

// tell fails unless a try may tell of the cause. With merges, one message serves for all the times that it has come about.
func (c *cause) tell(w *world, t *try, what any, merges bool) {
	switch {
	case !c.heldLately(w):
		w.failf("%s is told of %v, which is not stored", t.receiver, what)
	case len(c.untold) == 0:
		w.failf("%s is told of %v again", t.receiver, what)
	case t.failure != nil:
		return
	}
	n := 1
	for merges && n < len(c.untold) && c.untold[n] <= w.readings.idle {
		n++
	}
	told := c.untold[:n]
	c.untold = c.untold[n:]
	t.onCrash = append(t.onCrash, func() { c.untold = slices.Concat(told, c.untold) })
}

// entry returns a map's, which it adds if there is none.
func entry[K comparable, V any](m map[K]*V, key K) *V {
	if m[key] == nil {
		m[key] = new(V)
	}
	return m[key]
}
