// Package undo records changes to memory, so that they can be taken back together
// with the database transaction that they belong to.
package undo

import (
	"reflect"
	"slices"
	"sync"
)

// Log is the changes since the last Clear. It is ready when it is zero.
type Log struct {
	entries []entry
	// Every move saves its table and its match. Without reuse, those copies would be half of its garbage,
	// and among 10,000 players the 99th percentile of a move would be over twice as long.
	spareCopies map[reflect.Type]*sync.Pool
}

// entry is one change.
type entry interface {
	restore()
	discard()
}

// Mark is a point in a Log. The zero Mark is its start.
type Mark int

// Mark returns the present point.
func (l *Log) Mark() Mark { return Mark(len(l.entries)) }

// Rollback takes back every change since the mark, the latest first.
func (l *Log) Rollback(to Mark) {
	for _, e := range slices.Backward(l.entries[to:]) {
		e.restore()
	}
	l.discardFrom(to)
}

// Clear makes every change final.
func (l *Log) Clear() { l.discardFrom(0) }

func (l *Log) discardFrom(mark Mark) {
	for _, e := range l.entries[mark:] {
		e.discard()
	}
	clear(l.entries[mark:])
	l.entries = l.entries[:mark]
}

// Add records how to take back a change that the caller makes.
func (l *Log) Add(restore func()) { l.entries = append(l.entries, restoreFunc(restore)) }

type restoreFunc func()

func (f restoreFunc) restore() { f() }
func (restoreFunc) discard()   {}

// Save records a value that is about to change. The copy is shallow, so a slice in
// the value may be appended to or replaced, but its elements must stay as they are.
// A map in it must be replaced, or changed with Put and Delete.
func Save[T any](l *Log, value *T) {
	spares := l.spareCopies[reflect.TypeFor[T]()]
	if spares == nil {
		if l.spareCopies == nil {
			l.spareCopies = map[reflect.Type]*sync.Pool{}
		}
		spares = &sync.Pool{New: func() any { return new(savedCopy[T]) }}
		l.spareCopies[reflect.TypeFor[T]()] = spares
	}
	saved := spares.Get().(*savedCopy[T])
	saved.value, saved.before, saved.spares = value, *value, spares
	l.entries = append(l.entries, saved)
}

type savedCopy[T any] struct {
	value  *T
	before T
	spares *sync.Pool
}

func (c *savedCopy[T]) restore() { *c.value = c.before }

func (c *savedCopy[T]) discard() {
	spares := c.spares
	*c = savedCopy[T]{}
	spares.Put(c)
}

// Put sets an entry of a map.
func Put[K comparable, V any](l *Log, m map[K]V, key K, value V) {
	saveEntry(l, m, key)
	m[key] = value
}

// Delete removes an entry from a map.
func Delete[K comparable, V any](l *Log, m map[K]V, key K) {
	saveEntry(l, m, key)
	delete(m, key)
}

// DeleteFunc removes the entries that pass a test.
func DeleteFunc[K comparable, V any](l *Log, m map[K]V, test func(K, V) bool) {
	for key, value := range m {
		if test(key, value) {
			Delete(l, m, key)
		}
	}
}

func saveEntry[K comparable, V any](l *Log, m map[K]V, key K) {
	if before, existed := m[key]; existed {
		l.Add(func() { m[key] = before })
	} else {
		l.Add(func() { delete(m, key) })
	}
}
