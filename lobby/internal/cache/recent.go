package cache

import "sync"

// recentSize bounds the memory of a Recent.
const recentSize = 256

// Recent keeps the latest answers that never change. It is ready when it is zero, and is safe for concurrent use.
type Recent[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]V
	keys   []K // oldest first
}

// Get returns the answer for a key, and works it out if it is not kept. Nobody waits for another caller's work.
func (r *Recent[K, V]) Get(key K, work func() (V, error)) (V, error) {
	r.mu.Lock()
	value, kept := r.values[key]
	r.mu.Unlock()
	if kept {
		return value, nil
	}
	value, err := work()
	if err == nil {
		r.keep(key, value)
	}
	return value, err
}

func (r *Recent[K, V]) keep(key K, value V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, kept := r.values[key]; kept {
		return
	}
	if r.values == nil {
		r.values = map[K]V{}
	}
	if len(r.keys) == recentSize {
		delete(r.values, r.keys[0])
		r.keys = r.keys[1:]
	}
	r.values[key], r.keys = value, append(r.keys, key)
}
