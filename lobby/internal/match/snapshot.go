package match

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
)

// Snapshot is a match at one moment, and never changes. Its fields are public
// knowledge, and For is the only way to a seat's secrets.
type Snapshot struct {
	*store.Match
	Public    *engine.View
	Time      Time
	Stalled   bool         // by a failing disk
	Overdue   engine.Seats // absent for so long that the others may decide
	StandIns  engine.Seats
	Witnesses engine.Seats // were at the table when its end was stored, and so have no result in their inbox

	match *Match
	state state
	waits waits
}

// Change is two snapshots of a match in a row.
type Change struct{ Before, After *Snapshot }

// Moved reports whether the match took an action, or was aborted.
func (c Change) Moved() bool {
	return c.After.Public.Seq != c.Before.Public.Seq || c.Ended()
}

// Ended reports whether this is the change that ended the match.
func (c Change) Ended() bool { return c.Before.Running() && !c.After.Running() }

// SeatsChanged reports whether anything about the players has changed.
func (c Change) SeatsChanged() bool {
	a, b := c.Before, c.After
	return &a.Seats[0] != &b.Seats[0] || a.waits != b.waits || a.Overdue != b.Overdue || a.StandIns != b.StandIns
}

// Snapshot returns the latest. It never waits.
func (m *Match) Snapshot() *Snapshot { return m.shown.Load() }

func (m *Match) snapshot() *Snapshot {
	clock := m.registry.Store.Uptime
	s := &Snapshot{
		Match: m.row, Time: m.shownTime(clock), Stalled: m.stalled, Overdue: m.overdue(), StandIns: m.standIns(),
		match: m, state: m.state, waits: m.waits(),
	}
	s.Public = &s.state.public
	if !m.running() && !m.calledOff {
		s.Witnesses = m.Present
	}
	return s
}

// publish tells of the state, if it has changed.
func (m *Match) publish() {
	m.startWaiting()
	last := m.Snapshot()
	if m.row != last.Match || m.public.Seq != last.Public.Seq || m.timing != last.state.timing ||
		m.waits() != last.waits || m.overdue() != last.Overdue || m.standIns() != last.StandIns {
		m.republish()
	}
}

func (m *Match) republish() {
	next := m.snapshot()
	m.registry.OnChange(Change{Before: m.shown.Swap(next), After: next})
}

// Running reports whether the match is not over.
func (s *Snapshot) Running() bool { return s.state.running() }

// WaitUntil returns when an absent seat becomes overdue, and zero while the match does not wait for it.
func (s *Snapshot) WaitUntil(seat engine.Seat) time.Time {
	return s.match.registry.Store.Uptime.Wall(s.waits[seat])
}

// StillIn reports whether the match is running, and the player is not out.
func (s *Snapshot) StillIn(id person.ID) bool { return s.Running() && s.Public.Alive.Has(s.SeatOf(id)) }

// Alone reports whether one person plays only computer players, with nothing at stake for others.
func (s *Snapshot) Alone() bool { return people(s.Match).Len() == 1 && s.Tournament == "" }

// Own is what one viewer may know beyond the public fields.
type Own struct {
	View    engine.View
	Offered engine.Formation // while they set up
	Notes   [engine.MaxFigures]engine.Item
	Seen    int // how many events they had been shown before this visit
}

// For returns what the player may know, and for anybody else what a spectator may.
func (s *Snapshot) For(id person.ID) Own {
	seat := s.SeatOf(id)
	if seat == engine.NoSeat {
		return Own{View: *s.Public}
	}
	private := s.match.private[seat].Load()
	own := Own{View: s.state.game.View(seat), Seen: min(max(private.Seen, s.state.lastActed[seat]), len(s.Public.Events))}
	if own.View.Phase == engine.PhaseSetup && own.View.Waiting.Has(seat) {
		own.Offered = private.Offered
	}
	for _, note := range private.Notes {
		if note.Events >= s.state.lastClash[note.Figure] { // a clash shows the figure, and rubs the guess out
			own.Notes[note.Figure] = note.Item
		}
	}
	return own
}
