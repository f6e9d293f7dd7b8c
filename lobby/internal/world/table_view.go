package world

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/protocol"
)

const maxReturners = 9

// shownTable keeps what was last made of a table for its viewers.
type shownTable struct {
	byViewer  [engine.MaxSeats + 1]*protocol.Table // all spectators share the last
	chairs    *[engine.MaxSeats]protocol.Chair
	players   *[engine.MaxSeats]protocol.Player
	lineup    *protocol.Lineup
	announced roster
}

// roster is the part of a table whose change is worth a message to bots and the text mode.
type roster struct {
	code      string
	terms     terms.Terms
	gathering bool
	mix       bool
	dispute   *seating.Dispute
	chairs    [engine.MaxSeats]protocol.Chair
	lineup    *protocol.Lineup
}

func (t *Table) roster() roster {
	r := roster{code: t.Code, terms: t.Terms, gathering: t.Match == nil, mix: t.Mix, dispute: t.Dispute, lineup: t.shownLineup()}
	for seat := range t.Mode.Seats().All() {
		r.chairs[seat] = t.shownChair(seat)
		r.chairs[seat].WaitUntil = time.Time{} // it moves with every turn
	}
	return r
}

// announce sends the table to everybody at it, if its roster has changed.
func (t *Table) announce() {
	if t.closed {
		return
	}
	if now := t.roster(); now != t.shown.announced {
		t.shown.announced, t.world.changed.room = now, true
		for s := range t.Audience() {
			t.sendView(s, false)
		}
	}
}

// sendViews shows everybody that the match has started or taken an action.
func (t *Table) sendViews() {
	for s := range t.Audience() {
		t.sendView(s, true)
	}
}

// sendView leaves the table as news for a bot or the text mode. The screens draw from their snapshot instead.
func (t *Table) sendView(s *Session, moved bool) {
	if s.Via == ViaScreens || moved && s.RematchOn != nil {
		t.world.show(s)
	} else {
		t.world.post(s, protocol.News{Table: t.viewFor(s.Seat()), Moved: moved})
	}
}

// viewFor returns what the holder of a chair sees, or with NoSeat a spectator.
func (t *Table) viewFor(you engine.Seat) *protocol.Table {
	if t.shown.byViewer[you] != nil {
		return t.shown.byViewer[you]
	}
	shown := &protocol.Table{
		Code: t.Code, Invitation: t.Invitation, Mode: t.Mode, Clock: t.Clock, Listed: t.Listed, Rated: t.rated(),
		Language: t.Language, Watchers: len(t.watchers), You: you, Host: t.SeatOf(t.Host), Lineup: t.shownLineup(),
		Tournament: t.TournamentCode(), Played: t.Played, Mix: t.Mix, Asked: t.askedAboutClaims(), Time: protocol.Time{Running: engine.NoSeat},
	}
	if d := t.Dispute; d != nil {
		shown.Dispute = &protocol.Dispute{Seat: d.Seat, Challenger: d.Challenger, Waiting: d.Waiting(), Tied: d.Tied, Deadline: d.Deadline}
	}
	var chairs [engine.MaxSeats]protocol.Chair
	var players [engine.MaxSeats]protocol.Player
	for seat := range t.Mode.Seats().All() {
		if chairs[seat] = t.shownChair(seat); t.Match != nil {
			players[seat] = t.matchPlayer(seat)
		}
	}
	shown.Chairs, shown.Players = share(&t.shown.chairs, chairs), share(&t.shown.players, players)
	if t.Match != nil {
		t.addMatch(shown)
		t.world.changed.views = append(t.world.changed.views, renderedView{t, shown})
	} else if you != engine.NoSeat {
		shown.Offered, shown.SetUp = t.Chairs[you].Draft, t.Chairs[you].Formation
	}
	t.shown.byViewer[you] = shown
	return shown
}

// share returns the last copy of a value for as long as it is unchanged. Who sits
// at a table is most of a snapshot, and would be most of a busy server's garbage. Without this and the
// pool in the screens' package known, the 99th percentile of a move among 10,000 players is half as long again.
func share[T comparable](last **T, value T) *T {
	if *last == nil || **last != value {
		*last = new(value)
	}
	return *last
}

// addMatch is the only way from a match to a viewer.
func (t *Table) addMatch(shown *protocol.Table) {
	m := t.Match
	var viewer person.ID
	if shown.You != engine.NoSeat {
		viewer = t.Chairs[shown.You].Player
	}
	own := m.For(viewer)
	shown.Time, shown.View, shown.Practice = m.Time(), new(own.View), m.Practice
	if own.View.You == engine.NoSeat { // also for whoever sat down after the match
		return
	}
	shown.Offered, shown.Notes, shown.Seen, shown.Coverable = own.Offered, own.Notes, own.Seen, m.Coverable()
	shown.Alone, shown.MayAbort = m.Alone(), m.Running() && m.Seats[own.View.You].Reclaimed
	shown.MayTakeBack, shown.NextLevel = t.MayTakeBack(shown.You), t.NextLevel(shown.You)
	if t.Where((*seating.Chair).AbsentGuest)&(m.Overdue()|m.StandIns()) != 0 && t.MayHandBack(viewer) {
		returners := t.Returners()
		for _, p := range returners[:min(len(returners), maxReturners)] {
			shown.Returners = append(shown.Returners, p.Name)
		}
	}
}

func (t *Table) rated() bool {
	if t.Match != nil {
		return t.Match.Counts()
	}
	return t.AgreedToRate()
}

func (t *Table) shownChair(seat engine.Seat) protocol.Chair {
	w, c := t.world, &t.Chairs[seat]
	switch {
	case c.KeptFor != 0:
		return protocol.Chair{KeptFor: w.Name(c.KeptFor)}
	case !c.Taken():
		return protocol.Chair{}
	}
	shown := protocol.Chair{Player: show.ChairPlayer(&t.Table, seat, w.Account), Taken: true, Ready: c.Ready, Agrees: c.Agrees, Wins: c.Wins, Away: c.Away()}
	shown.InLesson = c.InLesson && !c.Ready
	if m := t.Match; t.Running() {
		if guest := t.Claimant(seat); guest != nil {
			shown.ClaimedBy = guest.Name
		}
		shown.StandIn, shown.Covered = m.StandIns().Has(seat), m.Seats[seat].Covered
		shown.WaitUntil, shown.Overdue = w.Clock.Wall(m.OverdueAt(seat)), m.OverdueAt(seat).Reached(w.Uptime)
	}
	return shown
}

// matchPlayer is who plays or played a seat, under the name that they have now.
func (t *Table) matchPlayer(seat engine.Seat) protocol.Player {
	stored := t.Match.Seats[seat]
	if stored.Player.Guest() {
		stored.Name = t.world.nameOr(stored.Player, stored.Name)
	} else if stored.Player != 0 {
		stored.Name = t.world.Name(stored.Player)
	}
	return show.SeatPlayer(&t.Match.Match, stored)
}

func (t *Table) shownLineup() *protocol.Lineup {
	w := t.world
	if t.shown.lineup != nil {
		return t.shown.lineup
	}
	l := &protocol.Lineup{Rotation: protocol.Rotation(t.Rotates()), NewPartners: t.NewPartners}
	if t.Host != 0 {
		l.Host = w.Name(t.Host)
	}
	for _, id := range t.Queue {
		l.Queue = append(l.Queue, w.Name(id))
	}
	for _, s := range t.Scores {
		l.Scores = append(l.Scores, protocol.TableScore{Name: w.Name(s.Player), Wins: s.Wins, Played: s.Played})
	}
	slices.SortStableFunc(l.Scores, func(a, b protocol.TableScore) int { return cmp.Or(b.Wins-a.Wins, a.Played-b.Played) })
	if last := t.shown.announced.lineup; reflect.DeepEqual(l, last) { // so that rosters can be compared with ==
		l = last
	}
	t.shown.lineup = l
	return l
}

// MayTakeBack reports whether the chair's player is, or was just now, alone against the computer.
func (t *Table) MayTakeBack(seat engine.Seat) bool {
	return t.Solo() && !t.Daily() && t.Free() == 0 && t.PlayedSeat(t.Chairs[seat].Player) == seat
}

// NextLevel returns the level to offer to whoever has just beaten the computer alone, or 0.
func (t *Table) NextLevel(seat engine.Seat) (next bot.Level) {
	if !t.MayTakeBack(seat) || t.Match.Practice || !t.Match.Public.Winners.Has(seat) {
		return 0
	}
	for foe := range (t.Mode.Seats() &^ t.Mode.Side(seat)).All() {
		next = max(next, t.Match.Seats[foe].Computer+1)
	}
	if next > bot.Master {
		return 0
	}
	return next
}

// Returners are the watching guests who could be handed an absent guest's seat, by name.
func (t *Table) Returners() (guests []*Player) {
	if !t.Running() || t.Where((*seating.Chair).AbsentGuest)&t.Match.Public.Alive == 0 {
		return nil
	}
	for s := range t.watchers {
		if p := s.Player; p.ID.Guest() && p.Table() == nil && t.PlayedSeat(p.ID) == engine.NoSeat && !t.HasBlockWith(p.ID) {
			guests = append(guests, p)
		}
	}
	slices.SortFunc(guests, func(a, b *Player) int { return cmp.Compare(a.Name, b.Name) })
	return slices.Compact(guests)
}

// MayHandBack is for the host, and for any player while the table has none present.
// In a tournament it would give a side that is losing a way to call the match off.
func (t *Table) MayHandBack(id person.ID) bool {
	return t.TournamentCode() == "" && (t.Host == id || t.Running() && !t.Present().Has(t.SeatOf(t.Host)))
}
