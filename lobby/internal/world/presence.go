package world

import (
	"slices"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
)

// A session is at a table, and a player has a chair there. A session that leaves
// the table leaves the chair waiting. A chair that is vacated sends its sessions
// to the lobby.

// MoveTo puts the session at a table, in its player's chair or watching.
func (s *Session) MoveTo(t *Table, seated bool) {
	w := s.world
	if s.Table == t {
		t.removeSession(s)
	} else {
		s.LeaveTable()
	}
	w.Change(s)
	w.Change(t)
	s.Table, s.Seated, s.OneShot = t, seated && !s.LockedOutOf(t), false
	if s.Seated {
		t.seated = append(t.seated, s)
	} else {
		undo.Put(w.Undo, t.watchers, s, struct{}{})
	}
	if s.Seated || t.keepsPlaceFor(s.Player.ID) {
		t.awaited = lists.Without(t.awaited, s.Player.ID)
	}
	if s.Seated && s.Via == ViaAPI { // a bot is never led from one table to another
		s.Player.StopSeeking()
	}
	t.markPresence()
	s.Player.noteOnline()
	s.clearItemsShownAt(t)
}

// GoTo calls MoveTo, and sends the session the table's present view. Use it when no other change would send one.
func (s *Session) GoTo(t *Table, seated bool) {
	s.MoveTo(t, seated)
	t.sendView(s, t.Match != nil)
}

// LockedOutOf reports whether an admin added the session's key after the table's match began. Such a
// key does not open the seat, or an admin could use it to see the seat's secrets. Guests are never
// locked out, as their token opens their seat.
func (s *Session) LockedOutOf(t *Table) bool {
	return s.Player.ID.HasAccount() && t.Running() && t.Match.ID <= s.lockedOutThroughMatch
}

// LeaveTable takes the session to the lobby.
func (s *Session) LeaveTable() {
	t, id, seated, recapping := s.Table, s.Player.ID, s.Seated, s.Recapping
	if t == nil {
		return
	}
	t.removeSession(s)
	t.markPresence()
	switch {
	case !seated:
	case !t.Daily() && !t.occupied(id):
		s.world.Conduct.AddAbandonedSeat(id, t.Invitation, s.Network())
	case t.Daily() && t.Match != nil && !recapping:
		t.Match.MarkSeen(id)
	}
}

func (t *Table) removeSession(s *Session) {
	w := t.world
	w.Change(s)
	w.Change(t)
	t.seated = lists.Without(t.seated, s)
	undo.Delete(w.Undo, t.watchers, s)
	s.Table, s.Seated, s.Recapping, s.RematchOn = nil, false, false, nil
}

func (t *Table) occupied(id person.ID) bool {
	return slices.ContainsFunc(t.seated, func(s *Session) bool { return s.Player.ID == id })
}

func (t *Table) sessionsOf(p *Player) []*Session {
	return lists.Filter(p.Sessions, func(s *Session) bool { return s.Table == t })
}

func (t *Table) hasSessionOf(p *Player) bool {
	return slices.ContainsFunc(p.Sessions, func(s *Session) bool { return s.Table == t })
}

// markPresence marks the chairs whose players have come or gone, and tells the match. It writes nothing.
func (t *Table) markPresence() {
	w := t.world
	for seat := range t.People().All() {
		switch c := &t.Chairs[seat]; {
		case t.occupied(c.Player):
			c.AwaySince = 0
			if !t.Daily() {
				w.Conduct.RemoveAbandonedSeat(c.Player, t.Invitation)
			}
		case !c.Away():
			c.AwaySince, c.InLesson = w.Uptime, false
		}
	}
	if t.MayAdjourn() {
		if p := w.players[t.FirstPerson().Player]; p != nil {
			p.liveSeatChanged()
		}
	}
	w.changed.room = true
	if t.Running() {
		t.Match.Attend(t.Present(), len(t.seated)+len(t.watchers) > 0)
	}
}
