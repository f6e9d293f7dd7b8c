package lobby

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/seating"
)

const maxReturners = 9

// shownTable keeps a table's latest snapshots.
type shownTable struct {
	byViewer [engine.MaxSeats + 1]*Table
	chairs   *[engine.MaxSeats]Chair
	players  *[engine.MaxSeats]Player
	evening  *Lineup
}

// publishMove shows everybody that the match has started or taken an action.
func (t *table) publishMove() {
	clear(t.shown.byViewer[:])
	for s := range t.audience() {
		t.show(s, true)
	}
}

// publish shows everybody a change to the table.
func (t *table) publish() {
	t.shown.evening = nil
	clear(t.shown.byViewer[:])
	t.lobby.roomChanged()
	for s := range t.audience() {
		t.show(s, false)
	}
}

// refresh is publish for a change that is worth no message.
func (t *table) refresh() {
	t.lobby.roomChanged()
	t.redraw()
}

// redraw is refresh for a change that the lobby's lists do not show.
func (t *table) redraw() {
	clear(t.shown.byViewer[:])
	for s := range t.audience() {
		s.wakeAmong(len(t.watchers))
	}
}

// showPrivate wakes nobody else: even that somebody shuffles or guesses is their own affair.
func (s *Session) showPrivate() {
	t := s.table
	if !s.seated {
		return
	}
	t.shown.byViewer[s.seat()] = nil
	for _, own := range t.seated {
		if own.player == s.player {
			t.show(own, false)
		}
	}
}

func (t *table) show(s *Session, moved bool) {
	if s.visitor.Via == ViaScreens || moved && s.rematchOn != nil {
		s.wakeAmong(len(t.watchers))
	} else {
		s.post(News{Table: t.snapshot(s.seat()), Moved: moved}, len(t.watchers))
	}
}

// snapshot returns what the chair's holder sees. All spectators share one.
func (t *table) snapshot(you engine.Seat) *Table {
	if t.shown.byViewer[you] != nil {
		return t.shown.byViewer[you]
	}
	shown := &Table{
		Code: t.code, Invitation: t.invitation, Mode: t.Mode, Clock: t.Clock, Listed: t.Listed, Rated: t.rated(),
		Language: t.Language, Watchers: len(t.watchers), You: you, Host: t.SeatOf(t.Host),
		Tournament: t.tournament(), Played: t.Played, Mix: t.Mix, Time: Time{Running: engine.NoSeat},
	}
	if t.shown.evening == nil {
		t.shown.evening = t.shownEvening()
	}
	shown.Lineup = t.shown.evening
	if d := t.Dispute; d != nil {
		shown.Dispute = &Dispute{Seat: d.Seat, Challenger: d.Challenger, Waiting: d.Waiting(), Tied: d.Tied, Deadline: d.Deadline}
	}
	var chairs [engine.MaxSeats]Chair
	var players [engine.MaxSeats]Player
	for seat := range t.Mode.Seats().All() {
		if chairs[seat] = t.shownChair(seat); t.match != nil {
			players[seat] = seatPlayer(t.state.Match, t.state.Seats[seat])
		}
	}
	shown.Chairs, shown.Players = share(&t.shown.chairs, chairs), share(&t.shown.players, players)
	if t.match != nil {
		t.addMatch(shown)
	} else if you != engine.NoSeat {
		shown.Offered = t.Chairs[you].Formation
	}
	t.shown.byViewer[you] = shown
	return shown
}

// share returns the last copy of a value for as long as it is unchanged. Who sits
// at a table is most of a snapshot, and would be most of a busy server's garbage.
func share[T comparable](last **T, value T) *T {
	if *last == nil || **last != value {
		*last = new(value)
	}
	return *last
}

// addMatch is the only way from a match to a viewer.
func (t *table) addMatch(shown *Table) {
	m := t.state
	shown.Time, shown.View, shown.Practice = Time(m.Time), m.Public, m.Practice
	if shown.You == engine.NoSeat {
		return
	}
	own := m.For(t.Chairs[shown.You].Player) // whoever sat down after a match did not play it
	if shown.View = &own.View; own.View.You == engine.NoSeat {
		return
	}
	shown.Offered, shown.Notes, shown.Seen = own.Offered, own.Notes, own.Seen
	shown.Alone, shown.MayAbort = m.Alone(), m.Running() && m.Seats[own.View.You].Reclaimed
	shown.MayTakeBack, shown.NextLevel = t.mayTakeBack(shown.You), t.nextLevel(shown.You)
	if t.mayHandBack(t.Chairs[shown.You].Player) && t.Where((*seating.Chair).AbsentGuest)&(m.Overdue|m.StandIns) != 0 {
		returners := t.returners()
		for _, s := range returners[:min(len(returners), maxReturners)] {
			shown.Returners = append(shown.Returners, s.player.name())
		}
	}
}
