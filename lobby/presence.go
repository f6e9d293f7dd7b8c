package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
)

// A session is at a table, and a player has a chair there. A session that leaves
// the table leaves the chair waiting; a chair that is vacated sends its sessions
// to the lobby.

// moveTo puts the session at a table, in its player's chair or watching.
func (s *Session) moveTo(t *table, seated bool) {
	if s.table == t {
		t.remove(s)
	} else {
		s.leaveTable()
	}
	seated = seated && !s.barredFrom(t) // whichever way it came
	s.table, s.seated, s.aside = t, seated, false
	if seated {
		t.seated = append(t.seated, s)
	} else {
		t.watchers[s] = struct{}{}
	}
	if seated && s.visitor.Via == ViaAPI { // a bot is never led from one table to another
		s.player.stopSeeking()
	}
	s.player.noteOnline()
	s.clearItemsAbout(t)
}

// returnTo puts the session in the chair that its player has at t, and shows it the table.
func (s *Session) returnTo(t *table) {
	s.moveTo(t, true)
	t.notePresence()
	t.refresh()
	t.show(s, t.match != nil)
	t.proceed()
}

// leaveTable takes the session to the lobby.
func (s *Session) leaveTable() {
	t, id, seated, recapping := s.table, s.player.ID, s.seated, s.recapping
	if t == nil {
		return
	}
	t.remove(s)
	switch {
	case !seated:
		t.refresh()
	case t.daily() && recapping:
	case t.daily():
		t.markSeen(id)
	case !t.occupied(id):
		s.lobby.abandoned.Add(id, s.network())
	}
	t.proceed()
}

// Recapping says whether the screens are still playing back what the player has
// missed in a daily match. Whoever leaves meanwhile is shown it again.
func (s *Session) Recapping(on bool) {
	s.lobby.update(func() { s.recapping = on && s.table != nil })
}

func (t *table) remove(s *Session) {
	t.seated = without(t.seated, s)
	delete(t.watchers, s)
	s.table, s.seated, s.recapping, s.rematchOn = nil, false, false, nil
	s.wakeNow()
}

func (t *table) occupied(id person.ID) bool {
	return slices.ContainsFunc(t.seated, func(s *Session) bool { return s.player.ID == id })
}

func (l *Lobby) connected(id person.ID) bool {
	p := l.players[id]
	return p != nil && len(p.sessions) > 0
}

// markPresence marks the chairs whose players have come or gone, and reports whether any have.
func (t *table) markPresence() bool {
	changed := t.Where(func(c *seating.Chair) bool { return c.Player != 0 && c.Away() == t.occupied(c.Player) })
	for seat := range changed.All() {
		if c := &t.Chairs[seat]; !c.Away() {
			t.MarkAway(seat, time.Now())
		} else if c.AwaySince = (time.Time{}); !t.daily() {
			t.lobby.abandoned.Remove(c.Player)
		}
	}
	return changed != 0
}

// notePresence also shows that, and tells the match.
func (t *table) notePresence() {
	if t.markPresence() {
		t.publish()
	}
	if t.running() && t.match.Attend(match.Attendance{Present: t.Present(), Watched: len(t.seated)+len(t.watchers) > 0}) {
		t.lobby.later(t.match.Tick)
	}
}

// setSeating replaces the table's seating, and moves the live seats and the sessions to match.
func (t *table) setSeating(next seating.Table) {
	l, before := t.lobby, t.Table
	if t.Table = next; !t.daily() && !t.running() {
		l.warnOfBlocked(&before, &next, t.code)
	}
	for seat := range before.People().All() {
		if id := before.Chairs[seat].Player; next.SeatOf(id) == engine.NoSeat {
			t.unseat(id)
		}
	}
	var arrived []person.ID
	for seat := range next.People().All() {
		if id := next.Chairs[seat].Player; !t.daily() && l.chairs[id] != t {
			arrived = append(arrived, id)
		}
	}
	left := l.emptyChairs(arrived)
	for _, id := range arrived {
		l.chairs[id] = t
		l.players[id].wake()
	}
	proceedAll(left)
}

// unseat follows the loss of a chair.
func (t *table) unseat(id person.ID) {
	l, p := t.lobby, t.lobby.players[id]
	for _, s := range slices.Clone(t.seated) {
		if s.player.ID == id {
			t.remove(s)
		}
	}
	if t.daily() {
		return
	}
	if l.chairs[id] == t {
		delete(l.chairs, id)
	}
	if !t.closed || len(l.playing[id]) == 0 { // a match that goes on without its table still waits for them
		l.abandoned.Remove(id)
	}
	if t.WasRemoved(id) {
		p.tell(notice.Removed.On(t.code))
	}
	if p != nil {
		p.wake()
		p.retryQueues()
		p.forgetIfGone()
	}
}

// vacate gives up the live chairs that the players have. The caller has made
// sure that no match needs them there.
func (l *Lobby) vacate(ids ...person.ID) { proceedAll(l.emptyChairs(ids)) }

// emptyChairs returns the tables that the players have left. None has proceeded yet,
// or it might seat one of them from its queue, or start with one who is about to go.
func (l *Lobby) emptyChairs(ids []person.ID) (left []*table) {
	for _, id := range ids {
		t := l.chairs[id]
		if t == nil {
			continue
		}
		if m := t.match; t.running() && !t.state.StillIn(id) {
			l.later(func() { m.Leave(id) })
		}
		t.emptyChair(t.SeatOf(id))
		left = append(without(left, t), t)
	}
	return left
}

func (t *table) emptyChair(seat engine.Seat) {
	next := t.Table
	next.Vacate(seat)
	t.setSeating(next)
	t.publish()
}

func proceedAll(tables []*table) {
	for _, t := range tables {
		t.proceed()
	}
}

// freeAbandonedChairs runs between matches. Before a match a chair is kept for
// a little while, in case its connection only dropped.
func (t *table) freeAbandonedChairs() {
	abandoned := t.Where(func(c *seating.Chair) bool {
		return c.Away() && (t.match != nil || passed(c.AwaySince.Add(match.AwayPatience)))
	})
	if abandoned == 0 {
		return
	}
	next := t.Table
	for seat := range abandoned.All() {
		next.Vacate(seat)
	}
	t.setSeating(next)
	t.publish()
}

// newChair is what the session's player brings to a live table.
func (s *Session) newChair() seating.Chair {
	p := s.player
	return seating.Chair{Player: p.ID, Name: p.name(), TokenHash: p.TokenHash, Bot: s.isBot()}
}

// chairInParty is newChair for the party of whoever asked for the seats. A partner's
// program may only be listening, so it takes an action to mark their account as a bot's.
func (s *Session) chairInParty(party []*Session) seating.Chair {
	chair := s.newChair()
	if s != party[0] && s.player.ID.Stored() {
		chair.Bot = s.player.Info().Bot
	}
	return chair
}
