package lobby

import (
	"cmp"
	"iter"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
)

// A table's queue is the spectators who wait for a seat at its next match.

func (s *Session) queue([]string) (reply Reply, err error) {
	p := s.player
	err = s.atLiveTable(func(t *table) error {
		if t.SeatOf(p.ID) != engine.NoSeat {
			return refuse.AlreadySeated.About(t.code)
		}
		if err := cmp.Or(p.checkFree(), t.checkWelcome(p.ID)); err != nil {
			return err
		}
		if err := t.Enqueue(p.ID); err != nil {
			return err
		}
		s.lobby.vacate(p.ID)
		t.publish()
		if t.proceed(); s.seated {
			reply = s.seatReply()
		}
		return nil
	})
	return reply, err
}

// awaitRematch takes "rematch" from a bot that has made way, and reports whether the
// session is one. It may know nothing of queues, and waits for its next view: so it
// gets none as a spectator, and is ready when it is seated again.
func (s *Session) awaitRematch() bool {
	t := s.table
	inQueue := t != nil && s.visitor.Via == ViaAPI && slices.Contains(t.Queue, s.player.ID)
	if inQueue {
		s.rematchOn = new(t.Terms)
	}
	return inQueue
}

// present reports whether the player has a session at the table. One that has been
// ended stays there until its connection closes, and does not count.
func (t *table) present(id person.ID) bool {
	p := t.lobby.players[id]
	return p != nil && slices.ContainsFunc(p.sessions, func(s *Session) bool { return s.table == t && !s.ended() })
}

// keepQueue drops those who have gone, and between matches gives the open seats to the first in line.
func (t *table) keepQueue() {
	changed := false
	for _, id := range t.Queue {
		if !t.present(id) || t.checkWelcome(id) != nil {
			t.Dequeue(id)
			changed = true
		}
	}
	if t.Host != 0 && !t.daily() && t.SeatOf(t.Host) == engine.NoSeat && !t.present(t.Host) {
		t.PassOnHost()
		changed = true
	}
	if !t.running() && !t.starting && t.seatQueue() || changed {
		t.publish()
	}
}

// seatable returns those in the queue who could sit down this instant.
func (t *table) seatable() (players []*player) {
	for _, id := range t.Queue {
		if p := t.lobby.players[id]; t.present(id) && p.table() == nil && p.checkFree() == nil {
			players = append(players, p)
		}
	}
	return players
}

// queuedAt yields the tables in whose queues the player waits, through any connection.
func (p *player) queuedAt() iter.Seq[*table] {
	return func(yield func(*table) bool) {
		for _, s := range p.sessions {
			if t := s.table; t != nil && slices.Contains(t.Queue, p.ID) && !yield(t) {
				return
			}
		}
	}
}

// retryQueues follows the end of a chair or a claim, for which a queue may have
// passed the player over. It looks later, as they may be on their way to another chair.
func (p *player) retryQueues() {
	l := p.lobby
	for t := range p.queuedAt() {
		l.later(func() { l.update(t.proceed) })
	}
}

func (p *player) leaveQueues() {
	for t := range p.queuedAt() {
		t.Dequeue(p.ID)
		t.publish()
	}
}

func (t *table) seatQueue() (seated bool) {
	for _, p := range t.seatable() {
		if t.Open() == 0 {
			break
		}
		next, seat := t.Table, t.Open().First()
		for _, s := range p.sessions {
			if s.table == t {
				if next.SeatOf(p.ID) == engine.NoSeat {
					next.Seat(seat, s.newChair())
					next.Chairs[seat].Ready = s.rematchOn != nil && t.Same(*s.rematchOn) // else they may have been waiting for long
				}
				s.moveTo(t, true)
				s.tell(notice.Seated.On(t.code))
			}
		}
		t.setSeating(next)
		seated = true
	}
	return seated
}

// rotateAfter follows a match that was won or drawn.
func (t *table) rotateAfter(v *engine.View) {
	if t.Rotation == seating.RotateNone && !t.NewPartners || !v.Result.Reveals() {
		return
	}
	t.freeAbandonedChairs()
	losers := t.Mode.Seats() &^ t.Sides(v.Alive)
	waiting, queued := len(t.seatable()), len(t.Queue)
	t.reseat(func(next *seating.Table) { next.MakeWay(waiting, losers) })
	for _, id := range t.Queue[queued:] {
		t.lobby.players[id].tell(notice.MadeWay.On(t.code))
	}
	if t.seatQueue(); t.NewPartners {
		t.MixPartners()
	}
	t.publish()
}
