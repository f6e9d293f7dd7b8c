package undo

import (
	"maps"
	"slices"
	"testing"
)

func TestARollbackGoesBackToItsMarkLatestFirst(t *testing.T) {
	var log Log
	list := []int{1}
	grow := func(n int) {
		Save(&log, &list)
		list = append(list, n)
	}
	grow(2)
	mark := log.Mark()
	grow(3)
	grow(4)
	for _, c := range []struct {
		to   Mark
		want []int
	}{{mark, []int{1, 2}}, {mark, []int{1, 2}}, {0, []int{1}}} {
		if log.Rollback(c.to); !slices.Equal(list, c.want) {
			t.Fatalf("back to %d: got %v, want %v", c.to, list, c.want)
		}
	}
}

func TestAMapGetsBackItsEntriesAndLosesTheNewOnes(t *testing.T) {
	var log Log
	before := map[string]int{"zero": 0, "replaced": 1, "deleted": 2, "large": 9}
	m := maps.Clone(before)
	Put(&log, m, "replaced", 3)
	Put(&log, m, "new", 4)
	Delete(&log, m, "deleted")
	Delete(&log, m, "missing")
	DeleteFunc(&log, m, func(_ string, n int) bool { return n == 0 || n == 9 })
	if !maps.Equal(m, map[string]int{"replaced": 3, "new": 4}) {
		t.Fatalf("after the changes: %v", m)
	}
	if log.Rollback(0); !maps.Equal(m, before) {
		t.Fatalf("after the rollback: %v", m)
	}
}

func TestWhatIsClearedIsFinal(t *testing.T) {
	var log Log
	n := 1
	Save(&log, &n)
	n = 2
	log.Clear()
	Save(&log, &n)
	n = 3
	if log.Rollback(0); n != 2 {
		t.Fatalf("got %d", n)
	}
}
