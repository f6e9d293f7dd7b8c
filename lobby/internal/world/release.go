package world

import (
	"tsuefa/lobby/protocol"
)

// renderedView is a view of a match that this batch has made.
type renderedView struct {
	table *Table
	view  *protocol.Table
}

// Release is for the loop. The batch is on the disk, so this shows what it has changed.
func (w *World) Release() {
	w.step.number++
	w.startClocks()
	w.publishTournaments()
	w.publishRoom()
	w.dailyVersion.Store(int64(w.versions.dailyTables))
	w.publishSessions()
	for _, p := range w.changed.players {
		p.forgetIfUnused()
	}
	w.changed = changes{}
}

// startClocks has the next player's time run from now, when they are shown the move, and not from its arrival.
func (w *World) startClocks() {
	now := w.Clock.Now()
	for _, t := range w.changed.tables {
		if t.Match != nil && t.Match.Release(now) {
			t.releasedIn = w.step.number
		}
	}
	for _, r := range w.changed.views { // nobody has been given these yet
		if t := r.table; t.releasedIn == w.step.number && r.view.Code == t.Code && r.view.View.Seq == t.Match.Public.Seq {
			r.view.Time = t.Match.Time()
		}
	}
}

// publishSessions serves those who sit at a table first, so that no player waits for a crowd of spectators.
func (w *World) publishSessions() {
	var seated, others []*Session
	add := func(s *Session) {
		if s.releasedIn == w.step.number {
			return
		}
		if s.releasedIn = w.step.number; s.Seated {
			seated = append(seated, s)
		} else {
			others = append(others, s)
		}
	}
	for _, l := range w.changed.letters {
		l.to.unsent = append(l.to.unsent, l.news)
		add(l.to)
	}
	for _, s := range w.changed.sessions {
		add(s)
	}
	for _, p := range w.changed.players {
		for _, s := range p.Sessions {
			add(s)
		}
	}
	for _, t := range w.changed.tables {
		for s := range t.Audience() {
			add(s)
		}
	}
	for _, s := range seated {
		s.publish(1)
	}
	for _, s := range others {
		s.publish(len(others))
	}
}

// publish wakes a session that is one of so many. One that has ended keeps its last snapshot,
// unless it has none, because it connected in the same batch.
func (s *Session) publish(many int) {
	c := s.connection
	if s.ended == nil || c.Snapshot() == nil {
		c.snapshot.Store(s.Snapshot())
	}
	c.deliver(s.unsent)
	if s.unsent = nil; s.ended != nil {
		c.end(s.ended)
	} else {
		s.world.crowd.Ring(&c.bell, many)
	}
}
