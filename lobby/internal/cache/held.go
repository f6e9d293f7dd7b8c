// Package cache keeps in memory what has been read from the store.
package cache

import "sync"

// Held has each thing at most once, and keeps it while anybody holds it. It is
// ready when it is zero, is safe for concurrent use, and never waits.
type Held[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]*entry[V]
}

type entry[V any] struct {
	value V
	holds int
}

// Hold returns the thing with a key, for the caller to Release. create must be
// quick: the thing is loaded afterwards, under a lock of its own.
func (c *Held[K, V]) Hold(key K, create func() V) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil {
		c.entries = map[K]*entry[V]{}
	}
	if c.entries[key] == nil {
		c.entries[key] = &entry[V]{value: create()}
	}
	c.entries[key].holds++
	return c.entries[key].value
}

// Release ends a hold. The thing stays until Drop.
func (c *Held[K, V]) Release(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries[key].holds--
}

// InUse reports whether anybody holds the thing.
func (c *Held[K, V]) InUse(key K) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries[key] != nil && c.entries[key].holds > 0
}

// Drop forgets a thing, and reports false if somebody holds it.
func (c *Held[K, V]) Drop(key K) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil && e.holds > 0 {
		return false
	}
	delete(c.entries, key)
	return true
}

// Get returns a thing without holding it, or the zero value.
func (c *Held[K, V]) Get(key K) (value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil {
		return e.value
	}
	return value
}

// All returns everything in memory, in no order.
func (c *Held[K, V]) All() []V {
	c.mu.Lock()
	defer c.mu.Unlock()
	all := make([]V, 0, len(c.entries))
	for _, e := range c.entries {
		all = append(all, e.value)
	}
	return all
}

// Len counts the things in memory.
func (c *Held[K, V]) Len() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.entries)
}
