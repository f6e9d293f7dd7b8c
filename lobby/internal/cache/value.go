// Package cache keeps an answer of the store that many sessions ask for.
package cache

import "sync"

// Value is one such answer. It is ready when it is zero, and is safe for concurrent use.
type Value[T any] struct {
	mu      sync.Mutex // one caller reads the store, and the others wait for it
	value   T
	version int
	filled  bool
}

// Get returns the value, and reads it anew if it is older than the version.
func (v *Value[T]) Get(version int, read func() (T, error)) (T, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.filled && v.version >= version {
		return v.value, nil
	}
	value, err := read()
	if err == nil {
		v.value, v.version, v.filled = value, version, true
	}
	return value, err
}
