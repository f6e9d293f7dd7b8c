package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// waiters returns entrants 1 to n, in that order in the standings, and changed by the edits.
func waiters(n int, edits ...func(w []Waiter)) []Waiter {
	all := make([]Waiter, n+1) // so that an edit's index is the entrant
	for i := range all {
		all[i] = Waiter{Entrant: Entrant(i), Place: i}
	}
	for _, edit := range edits {
		edit(all)
	}
	return all[1:]
}

func played(tables ...Table) func([]Waiter) {
	return func(w []Waiter) {
		for _, table := range tables {
			for i, side := range table {
				for j, e := range side {
					w[e].Opponents, w[e].Waited = table[1-i], 0
					if len(side) == 2 {
						w[e].Partners = append(w[e].Partners, side[1-j])
					}
				}
			}
		}
	}
}

func each(edit func(*Waiter), entrants ...Entrant) func([]Waiter) {
	return func(w []Waiter) {
		for i := range w {
			if entrants == nil || slices.Contains(entrants, w[i].Entrant) {
				edit(&w[i])
			}
		}
	}
}

func alone(w *Waiter)                        { w.Alone = true }
func computer(w *Waiter)                     { w.Computer = true }
func waited(d time.Duration) func(w *Waiter) { return func(w *Waiter) { w.Waited = d } }
func avoids(e Entrant) func(w *Waiter)       { return func(w *Waiter) { w.Avoids = []Entrant{e} } }

func TestArena(t *testing.T) {
	oneTwo, four := played(Table{{1}, {2}}), played(Table{{1, 2}, {3, 4}})
	farBehind := each(func(w *Waiter) { w.Place = 100 }, 2)
	for name, c := range map[string]struct {
		waiting []Waiter
		busy    bool
		want    string
	}{
		"neighbours meet":                 {waiters(4), false, "[[[1] [2]] [[3] [4]]]"},
		"a new opponent":                  {waiters(3, oneTwo), false, "[[[2] [3]]]"},
		"the same if there is no other":   {waiters(2, oneTwo), false, "[[[1] [2]]]"},
		"not while another may come free": {waiters(2, oneTwo), true, "[]"},
		"but nobody waits for ever":       {waiters(2, oneTwo, each(waited(patience))), true, "[[[1] [2]]]"},
		"the longest wait ends first":     {waiters(3, each(waited(time.Second), 1, 3)), false, "[[[1] [3]]]"},
		"nobody far away at first":        {waiters(2, farBehind), true, "[]"},
		"the reach widens":                {waiters(2, farBehind, each(waited(3*time.Second), 1)), true, "[[[1] [2]]]"},
		"never somebody blocked":          {waiters(2, each(avoids(1), 2), each(waited(time.Hour))), false, "[]"},
		"people before computers":         {waiters(4, each(computer, 2, 4)), false, "[[[1] [3]]]"},
		"a computer for the odd one":      {waiters(3, each(computer, 2, 3)), false, "[[[1] [2]]]"},
		"three alone make no table":       {waiters(3, each(alone)), false, "[]"},
		"a pair meets two who are alone":  {waiters(3, each(alone, 1, 3)), false, "[[[1 3] [2]]]"},
		"partners stay if nobody else is": {waiters(3, each(alone, 1, 3), played(Table{{1, 3}, {2}})), false, "[[[1 3] [2]]]"},
		"new partners at once":            {waiters(4, each(alone), four), true, "[[[1 3] [2 4]]]"},
		"a block leaves one of five out":  {waiters(5, each(alone), each(avoids(1), 2)), false, "[[[1 3] [4 5]]]"},
		"computers complete a table":      {waiters(5, each(alone), each(computer, 2, 3, 4)), false, "[[[1 2] [3 5]]]"},
		"computers alone make no table":   {waiters(4, each(alone), each(computer)), false, "[]"},
	} {
		if got := fmt.Sprint(Arena(c.waiting, c.busy)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// Every match takes a minute, so all are free at once.
func TestAnArenaOfPairsIsFairToAll(t *testing.T) {
	for _, c := range []struct{ alone, pairs int }{{4, 0}, {5, 0}, {6, 0}, {7, 0}, {11, 0}, {3, 1}, {4, 2}, {5, 3}, {0, 3}, {0, 6}} {
		const rounds = 12
		all := append([]Waiter{{}}, waiters(c.alone+c.pairs, each(func(w *Waiter) { w.Alone = int(w.Entrant) <= c.alone }))...)
		matches := make([]int, len(all))
		for range rounds {
			tables, seen := Arena(all[1:], false), map[Entrant]bool{}
			if want := (c.alone/2 + c.pairs) / 2; len(tables) != want {
				t.Fatalf("%+v: %v are not %d tables", c, tables, want)
			}
			for _, table := range tables {
				for i, side := range table {
					for j, e := range side {
						w := all[e]
						samePartner := w.Alone && len(w.Partners) > 0 && w.Partners[len(w.Partners)-1] == side[1-j]
						if seen[e] || w.Alone != (len(side) == 2) || samePartner || c.alone == 0 && slices.Equal(w.Opponents, table[1-i]) {
							t.Fatalf("%+v: %v is wrong for %+v", c, tables, w)
						}
						seen[e], matches[e] = true, matches[e]+1
					}
				}
			}
			each(func(w *Waiter) { w.Waited += time.Minute })(all)
			played(tables...)(all)
		}
		if least := slices.Min(matches[1:]); least < rounds/2 {
			t.Errorf("%+v: they played %v matches of %d", c, matches[1:], rounds)
		}
	}
}

func BenchmarkArena(b *testing.B) {
	for name, isAlone := range map[string]bool{"duel": false, "alone_in_pairs": true} {
		b.Run("1000/"+name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 0))
			waiting := waiters(1000, each(func(w *Waiter) {
				w.Alone, w.Waited = isAlone, time.Duration(random.Int64N(int64(10*time.Second)))
				w.Opponents = []Entrant{w.Entrant + Entrant(1+random.IntN(3))}
			}))
			for b.Loop() {
				if tables := Arena(waiting, false); len(tables) < 240 {
					b.Fatalf("only %d tables", len(tables))
				}
			}
		})
	}
}
