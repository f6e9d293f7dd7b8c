package lobby

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/store"
)

const (
	computerName = "computer"
	deletedName  = "anonymous"
	maxReturners = 9
)

// publishMove shows everybody that the match has started or taken an action.
func (t *table) publishMove() {
	clear(t.shown[:])
	for s := range t.audience() {
		t.show(s, true)
	}
}

// publish shows everybody a change to the table.
func (t *table) publish() {
	clear(t.shown[:])
	t.lobby.roomChanged()
	for s := range t.audience() {
		t.show(s, false)
	}
}

// refresh is publish for a change that is worth a redraw, but no message.
func (t *table) refresh() {
	clear(t.shown[:])
	t.lobby.roomChanged()
	for s := range t.audience() {
		s.wakeAmong(len(t.watchers))
	}
}

func (t *table) show(s *Session, moved bool) {
	if s.visitor.Via != ViaScreens {
		s.post(News{Table: t.snapshot(s.seat()), Moved: moved})
	}
	s.wakeAmong(len(t.watchers))
}

// snapshot returns what the chair's holder sees. All spectators share one.
func (t *table) snapshot(you engine.Seat) *Table {
	if t.shown[you] != nil {
		return t.shown[you]
	}
	shown := &Table{
		Code: t.code, Invitation: t.invitation, Mode: t.mode, Clock: t.clock, Listed: t.listed, Rated: t.rated(),
		Language: t.language, Watchers: len(t.watchers), You: you, Host: t.seatOf(t.host),
		Dispute: t.dispute.snapshot(), Played: t.played, Mix: t.mix, Time: Time{Running: engine.NoSeat},
	}
	var chairs [engine.MaxSeats]Chair
	var players [engine.MaxSeats]Player
	for seat := range t.mode.Seats().All() {
		if chairs[seat] = t.snapshotChair(seat); t.match != nil {
			players[seat] = t.match.player(seat)
		}
	}
	shown.Chairs, shown.Players = share(&t.shownChairs, chairs), share(&t.shownPlayers, players)
	if t.match != nil {
		t.snapshotMatch(shown)
	}
	t.shown[you] = shown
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

func (t *table) snapshotChair(seat engine.Seat) Chair {
	c := &t.chairs[seat]
	if !c.taken() {
		return Chair{}
	}
	shown := Chair{
		Player: Player{Name: computerName, Computer: c.computer},
		Taken:  true, Ready: c.ready, Agrees: c.agrees, Wins: c.wins,
		Away: c.away(), WaitUntil: t.waitUntil(seat), StandIn: t.running() && t.match.stored.Seats[seat].StandIn,
	}
	shown.Overdue = c.overdue && !shown.WaitUntil.IsZero()
	if p := c.player; p != nil {
		shown.Player = Player{Name: p.name, Guest: p.guest(), Bot: c.bot, Rating: p.rating(t.mode)}
	}
	return shown
}

// snapshotMatch is the only way from a match to a viewer.
func (t *table) snapshotMatch(shown *Table) {
	m := t.match
	viewer := engine.NoSeat
	if shown.You != engine.NoSeat {
		viewer = m.seatOf(t.chairs[shown.You].player) // whoever sat down after a match did not play it
	}
	view := m.game.View(viewer)
	shown.View, shown.Time = &view, m.snapshotTime()
	if viewer == engine.NoSeat {
		return
	}
	if view.Phase == engine.PhaseSetup && view.Waiting.Has(viewer) {
		shown.Offered = m.offered[viewer]
	}
	shown.Notes, shown.Alone = m.notes[viewer], m.alone()
	if shown.You == shown.Host {
		returners := t.returners()
		for _, s := range returners[:min(len(returners), maxReturners)] {
			shown.Returners = append(shown.Returners, s.player.name)
		}
	}
}

func (m *match) player(seat engine.Seat) Player {
	shown := storedPlayer(m.stored.Seats[seat])
	if p := m.players[seat]; p != nil {
		shown.Name = p.name
	}
	return shown
}

func storedPlayer(seat store.Seat) Player {
	if level, ok := bot.ParseLevel(seat.Computer); ok {
		return Player{Name: computerName, Computer: level}
	}
	return Player{
		Name: cmp.Or(seat.Name, deletedName), Guest: seat.Guest, Bot: seat.Bot,
		Rating: Rating{Points: seat.Points, Provisional: seat.Provisional}, Change: seat.Change,
	}
}

// label names a player in the protocol and in records, where a computer
// player's level has no field of its own.
func (p Player) label() string {
	if p.Computer != 0 {
		return p.Name + " (" + p.Computer.String() + ")"
	}
	return p.Name
}
