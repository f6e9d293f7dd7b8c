package match

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Abort calls the match off, and reveals nothing.
func (m *Match) Abort() error { return m.change(m.abort) }

// AbortOrRetry is Abort, tried until it can be stored.
func (m *Match) AbortOrRetry() {
	_ = m.change(func() error {
		m.abortDue = true
		return m.abort()
	})
}

// CallOff is AbortOrRetry for a match that its only player has left for another.
// It puts nothing into their inbox.
func (m *Match) CallOff() {
	_ = m.change(func() error {
		m.abortDue, m.calledOff = true, true
		return m.abort()
	})
}

func (m *Match) abort() error { return m.abortFor(0) }

// abortFor notes the seats whose missed deadline is the cause.
func (m *Match) abortFor(overslept engine.Seats) error {
	if !m.running() {
		return refuse.Finished
	}
	next := m.state
	next.abort()
	next.overslept = overslept
	return m.commit(next, store.Update{Ending: m.ending(&next)})
}

func (m *Match) abortIfDue() error {
	if !m.abortDue {
		return nil
	}
	return m.abort()
}
