package cache

import (
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/lock"
)

// Value is one answer of the store that many ask for. It is ready when it is
// zero, and is safe for concurrent use.
type Value[T any] struct {
	fresh   atomic.Bool
	reading lock.Mutex // one caller reads the store, and the others wait for it
	value   T
	readAt  time.Time
}

// Get returns the value, and reads it anew if it has been invalidated and is at least minAge old.
func (v *Value[T]) Get(minAge time.Duration, read func() (T, error)) (T, error) {
	v.reading.Lock()
	defer v.reading.Unlock()
	if minAge > 0 && time.Since(v.readAt) < minAge || v.fresh.Swap(true) {
		return v.value, nil
	}
	value, err := read()
	if err != nil {
		v.Invalidate()
		return value, err
	}
	v.value, v.readAt = value, time.Now()
	return value, nil
}

// Invalidate never waits. It holds also against a read that is under way.
func (v *Value[T]) Invalidate() { v.fresh.Store(false) }
