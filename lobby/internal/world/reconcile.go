package world

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/uptime"
)

// keepUnused is how long a running live match stays in memory, with its chat, once nobody who plays or watches is connected.
const keepUnused = 2 * time.Minute

// reconcile does what the table's state calls for. If that changes the table, it runs again.
func (t *Table) reconcile() error {
	if t.closed {
		return nil
	}
	if t.Running() {
		if err := t.advanceMatch(); err != nil {
			return err
		}
	}
	if !t.Daily() {
		if err := t.settleClaims(); err != nil {
			return err
		}
		t.freeAbandonedChairs()
		t.throwForLatePlayers()
		t.keepQueue()
		t.endSeeks()
	}
	if t.Match == nil {
		t.endStaleInvitations()
	}
	switch {
	case t.isEmpty():
		t.Close()
	case t.mayStart():
		return t.StartMatch(Origin{})
	}
	return nil
}

// isEmpty reports whether the table is of no more use to anybody.
func (t *Table) isEmpty() bool {
	return !t.Running() && len(t.Members()) == 0 && (t.Match == nil || !t.Daily() && len(t.watchers) == 0)
}

// mayStart reports whether the table's next match should start now. A daily table starts when it is full.
func (t *Table) mayStart() bool {
	if t.Daily() {
		return t.Match == nil && t.Free() == 0
	}
	notHere := t.Where(func(c *seating.Chair) bool { return t.awaits(c.Player) })
	return t.AllReady() && notHere == 0
}

// freeAbandonedChairs runs between matches. Before a first match a chair is kept for a little
// while, in case its connection only dropped, but its player has to say again that they are ready.
func (t *Table) freeAbandonedChairs() {
	if t.Running() {
		return
	}
	away := t.Where(func(c *seating.Chair) bool { return c.Away() && !t.awaits(c.Player) })
	abandoned := t.Where(func(c *seating.Chair) bool {
		return t.Match != nil || c.AwaySince.Add(match.AwayPatience).Reached(t.world.Uptime)
	})
	if away&(abandoned|t.ReadyButAway()) == 0 {
		return
	}
	next := t.Table
	for seat := range (away & t.ReadyButAway()).All() {
		next.Chairs[seat].Ready = false
	}
	for seat := range (away & abandoned).All() {
		next.Vacate(seat)
	}
	t.SetSeating(next)
}

func (t *Table) throwForLatePlayers() {
	if d := t.Dispute; d != nil && !t.world.Now.Before(d.Deadline) {
		for seat := range d.Waiting().All() {
			_ = t.ThrowForColour(seat, match.RandomSign(t.world.Rand)) // the dispute waits for that seat
		}
	}
}

// unloadOrSetTimer ends a step for a table that it has changed.
func (t *Table) unloadOrSetTimer() {
	w := t.world
	connected := func(id person.ID) bool { return w.Connected(id) != nil }
	switch {
	case len(t.seated)+len(t.watchers) > 0 || slices.ContainsFunc(t.members, connected):
		t.unusedSince = 0
	case t.Daily() && !t.Running():
		t.unload()
		return
	case t.Running():
		if t.unusedSince == 0 {
			t.unusedSince = w.Uptime
		}
		if t.mayUnloadMatch() {
			if due, unloaded := t.Match.Unload(); unloaded {
				w.schedulerTimer.SetBy(due)
				t.unload()
				return
			}
		}
	}
	t.timer.Set(t.nextDue())
}

func (t *Table) mayUnloadMatch() bool {
	return t.Daily() || t.unusedSince.Add(keepUnused).Reached(t.world.Uptime)
}

// nextDue returns when reconcile next has something to do, or never.
func (t *Table) nextDue() (due uptime.Time) {
	w := t.world
	if t.Running() {
		due = uptime.Earliest(t.Match.NextDue(), t.Match.ThoughtDue(), t.Match.NextOverdue())
		if due != 0 && due.Sub(w.Uptime) <= match.RestartPatience && !t.Daily() {
			w.Clock.WatchUntil(due)
		}
		if t.unusedSince != 0 && !t.mayUnloadMatch() {
			due = uptime.Earliest(due, t.unusedSince.Add(keepUnused))
		}
	}
	if slices.ContainsFunc(t.awaited, t.awaits) {
		due = uptime.Earliest(due, w.Clock.Started.Add(match.RestartPatience))
	}
	if t.Dispute != nil {
		due = uptime.Earliest(due, w.Uptime.Add(t.Dispute.Deadline.Sub(w.Now)))
	}
	for seat := range engine.MaxSeats {
		if c := &t.Chairs[seat]; c.Away() && t.Match == nil && !t.Daily() && !t.awaits(c.Player) {
			due = uptime.Earliest(due, c.AwaySince.Add(match.AwayPatience))
		}
	}
	return due
}
