// Package lock has the mutex for whatever is held while the disk works, and the
// gate by which a part of the server shuts down.
package lock

import "sync"

// Mutex is a sync.Mutex whose waiters block on a channel. They are served in
// order, and testing/synctest counts them as idle, so a test can hold a commit
// and let time pass.
type Mutex struct {
	once sync.Once
	held chan struct{}
}

// Lock waits for the mutex.
func (m *Mutex) Lock() {
	m.once.Do(func() { m.held = make(chan struct{}, 1) })
	m.held <- struct{}{}
}

// Unlock frees it.
func (m *Mutex) Unlock() { <-m.held }
