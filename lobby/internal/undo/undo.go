// Package undo records changes to memory, so that they can be taken back together
// with the database transaction that they belong to.
package undo

import "slices"

// Log is the changes since the last Clear. It is ready when it is zero.
type Log struct{ restores []func() }

// Mark is a point in a Log. The zero Mark is its start.
type Mark int

// Mark returns the present point.
func (l *Log) Mark() Mark { return Mark(len(l.restores)) }

// Add records how to take back a change that the caller makes.
func (l *Log) Add(restore func()) { l.restores = append(l.restores, restore) }

// Rollback takes back every change since the mark, the latest first.
func (l *Log) Rollback(to Mark) {
	for _, restore := range slices.Backward(l.restores[to:]) {
		restore()
	}
	clear(l.restores[to:])
	l.restores = l.restores[:to]
}

// Clear makes every change final.
func (l *Log) Clear() {
	clear(l.restores)
	l.restores = l.restores[:0]
}

// Save records a value that is about to change. The copy is shallow, so a slice in
// the value may be appended to or replaced, but its elements must stay as they are.
// A map in it must be replaced, or changed with Put and Delete.
func Save[T any](l *Log, value *T) {
	before := *value
	l.Add(func() { *value = before })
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
