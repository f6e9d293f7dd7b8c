package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
)

// A live table's queue is the spectators who wait for a seat at its next match.

func (p *Player) queues() []*Table {
	return lists.Filter(p.tables, func(t *Table) bool { return slices.Contains(t.Queue, p.ID) })
}

// LeaveQueue is the one way in which a player loses their place without getting a seat.
func (t *Table) LeaveQueue(id person.ID) {
	w, next := t.world, t.Table
	next.Dequeue(id)
	t.SetSeating(next)
	for s := range t.watchers {
		if s.Player.ID == id {
			w.Change(s)
			s.RematchOn = nil
		}
	}
	w.Tell(id, Message{Notice: notice.LeftQueue.About(t.Code).On(t.Code)})
}

// attendedBy reports whether a member has a session at the table, or is awaited there.
func (t *Table) attendedBy(id person.ID) bool {
	p := t.world.players[id]
	return p != nil && t.hasSessionOf(p) || t.awaits(id)
}

// keepQueue drops those who have gone, and between matches gives the open seats to the first in line.
func (t *Table) keepQueue() {
	for _, id := range t.Queue {
		if !t.attendedBy(id) || t.CheckMaySit(id) != nil {
			t.LeaveQueue(id)
		}
	}
	if t.Host != 0 && t.SeatOf(t.Host) == engine.NoSeat && !t.attendedBy(t.Host) {
		next := t.Table
		next.PassOnHost()
		t.SetSeating(next)
	}
	if !t.Running() {
		t.seatQueue()
	}
}

// seatable returns the players in the queue who could sit down right now.
func (t *Table) seatable() (players []*Player) {
	for _, id := range t.Queue {
		if p := t.world.Connected(id); p != nil && t.hasSessionOf(p) && p.Table() == nil && t.CheckMaySit(id) == nil {
			players = append(players, p)
		}
	}
	return players
}

func (t *Table) seatQueue() {
	for _, p := range t.seatable() {
		seat := t.SeatForQueue()
		if seat == engine.NoSeat {
			return
		}
		if t.HasBlockWith(p.ID) { // they keep their place
			continue
		}
		here := t.sessionsOf(p)
		next := t.Table
		next.Seat(seat, here[0].NewChair())
		next.Chairs[seat].Ready = here[0].RematchOn != nil && t.Same(*here[0].RematchOn) // others are asked, as they may have waited for long
		t.SetSeating(next)
		for _, s := range here {
			s.MoveTo(t, true)
			s.Notify(notice.Seated.On(t.Code))
		}
	}
}

// rotate has players make way for the queue, after a match that was won or drawn.
func (t *Table) rotate() {
	end := &t.Match.Public
	if (t.Rotates() == seating.RotateNone || len(t.Queue) == 0) && !t.NewPartners || !end.Result.Reveals() {
		return
	}
	t.freeAbandonedChairs()
	next := t.Table
	next.MakeWay(len(t.seatable()), t.Mode.Seats()&^t.Sides(end.Alive))
	madeWay := next.Queue[len(t.Queue):]
	t.SetSeatingAndWatch(next)
	for _, id := range madeWay {
		t.world.Tell(id, Message{Notice: notice.MadeWay.On(t.Code)})
	}
	t.seatQueue()
	if t.NewPartners {
		next = t.Table
		next.MixPartners()
		t.SetSeating(next)
	}
}
