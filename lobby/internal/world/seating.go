package world

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// EditSeating lets a command edit a copy of the seating, and sets that copy unless the edit is refused.
func (t *Table) EditSeating(edit func(*seating.Table) error) error {
	switch {
	case t.TournamentCode() != "":
		return refuse.InTournament
	case t.Daily() && t.Match != nil:
		return refuse.Started
	}
	next := t.Table
	if err := edit(&next); err != nil {
		return err
	}
	t.SetSeating(next)
	return nil
}

// SetSeating replaces the table's seating. Whoever loses their chair goes to the lobby.
// Whoever gets a live one gives up the one that they had, as a player has one live seat.
func (t *Table) SetSeating(next seating.Table) {
	before := t.Table
	t.enforceBlocks(&next)
	t.replaceSeating(next)
	if !t.Running() {
		t.warnOfBlocked(&before)
	}
	if t.Daily() && t.Match == nil {
		for _, id := range slices.Concat(before.Members(), next.Members()) {
			t.world.ChangePlayer(id) // their list of matches shows the table
		}
	}
}

func (t *Table) replaceSeating(next seating.Table) {
	w, before := t.world, t.Table
	adjourned := t.Running() && t.Match.Alone() // such a match gains a chair only when it is loaded, and that is not a live seat yet
	for seat := range next.People().All() {
		c := &next.Chairs[seat]
		if t.Daily() { // there, being ready means having set up
			c.Ready = c.Formation != engine.Formation{}
		} else if p := w.Player(c.Player); p != nil && before.SeatOf(c.Player) == engine.NoSeat && !adjourned {
			p.FreeLiveSeat()
			p.liveSeatChanged()
		}
	}
	w.Change(t)
	t.Table, t.unsaved, t.shown.lineup = next, true, nil
	t.offerFormations(&before)
	for seat := range before.People().All() {
		if id := before.Chairs[seat].Player; next.SeatOf(id) == engine.NoSeat {
			t.unseat(id)
		}
	}
	t.updateMembers()
	t.markPresence()
}

// unseat is called when a player has lost their chair. It sends their sessions in that chair to the lobby.
func (t *Table) unseat(id person.ID) {
	w := t.world
	for _, s := range t.seated {
		if s.Player.ID == id {
			t.removeSession(s)
		}
	}
	if t.WasRemoved(id) {
		w.Tell(id, Message{Notice: notice.Removed.On(t.Code)})
	}
	if t.Daily() {
		if t.Match == nil { // the players of a match can still read its chat
			w.Store.DeleteItem(id, store.Item{Kind: protocol.ItemChat, Code: t.Code})
		}
		return
	}
	w.Conduct.RemoveAbandonedSeat(id, t.Invitation)
	if p := w.players[id]; p != nil {
		p.liveSeatChanged()
	}
}

// liveSeatChanged marks the player as changed, and also the tables that they watch. Those tables offer a seat only to
// somebody who has none elsewhere.
func (p *Player) liveSeatChanged() {
	p.world.Change(p)
	for _, s := range p.Sessions {
		if s.Table != nil && !s.Seated {
			p.world.Change(s.Table)
		}
	}
}

// SetSeatingAndWatch is SetSeating, but whoever loses their chair stays at the table and watches.
func (t *Table) SetSeatingAndWatch(next seating.Table) {
	standing := lists.Filter(t.seated, func(s *Session) bool { return next.SeatOf(s.Player.ID) == engine.NoSeat })
	t.SetSeating(next)
	for _, s := range standing {
		s.MoveTo(t, false)
	}
}

// Vacate empties a player's chair, if they have one here.
func (t *Table) Vacate(id person.ID) {
	if seat := t.SeatOf(id); seat != engine.NoSeat {
		next := t.Table
		next.Vacate(seat)
		t.SetSeating(next)
	}
}

// FreeLiveSeat frees the player to sit elsewhere. It adjourns a match against the computer that they are still in,
// and otherwise gives up their chair. The caller has made sure that no match with people needs them there.
func (p *Player) FreeLiveSeat() {
	switch t := p.Table(); {
	case t == nil:
	case t.MayAdjourn() && t.Match.StillIn(p.ID):
		t.adjourn()
	default:
		t.Vacate(p.ID)
	}
}

// updateMembers keeps each player's list of live tables up to date.
func (t *Table) updateMembers() {
	w := t.world
	t.updateIndex()
	var members []person.ID
	if !t.Daily() && !t.closed {
		members = t.Members()
		if t.Running() {
			members = append(members, t.Match.Players()...)
		}
	}
	for _, id := range t.members {
		if p := w.players[id]; p != nil && !slices.Contains(members, id) {
			w.Change(p)
			p.tables = lists.Without(p.tables, t)
		}
	}
	for _, id := range members {
		if p := w.Player(id); p != nil && !slices.Contains(p.tables, t) {
			w.Change(p)
			p.tables = append(p.tables, t)
		}
	}
	t.members, t.awaited = members, lists.Filter(t.awaited, func(id person.ID) bool { return slices.Contains(members, id) })
}

// changeMembers marks each member as changed. Call it after a change that their other connections show
// too, such as the start of a match.
func (t *Table) changeMembers() {
	for _, id := range t.members {
		t.world.ChangePlayer(id)
	}
}

// NewChair returns a chair with the session's player in it.
func (s *Session) NewChair() seating.Chair { return seating.Chair{Player: s.Player.ID, Bot: s.IsBot()} }

// Party is a session that asks for seats, and that of its partner if they come too.
type Party []*Session

// Party returns the session, with its partner's if they are wanted and online. All are free to be seated.
func (s *Session) Party(withPartner bool) (Party, error) {
	w := s.world
	if err := cmp.Or(s.Player.CheckFree(), s.CheckMayChangeSeat()); err != nil {
		return nil, err
	}
	party := Party{s}
	if partner := w.online[s.Player.Partner]; withPartner && partner != nil {
		if partner.CheckFree() != nil {
			return nil, refuse.Unavailable.About(partner.Name)
		}
		party = append(party, partner.Session())
	}
	return party, cmp.Or(w.Conduct.CheckAbandonedSeats(s.Network(), w.AbandonedPerAddress), s.CheckStorage())
}

// Chair is NewChair for a member of the party. A partner's API connection may only be listening for news, so it does
// not make their chair a bot's. That happens when it sends an action.
func (party Party) Chair(s *Session) seating.Chair {
	chair := s.NewChair()
	if s != party[0] && s.Player.ID.HasAccount() {
		chair.Bot = s.Player.Bot
	}
	return chair
}

// ThrowForColour takes a sign in the dispute over a seat.
func (t *Table) ThrowForColour(seat engine.Seat, sign engine.Item) error {
	w, d := t.world, t.Dispute
	if err := t.EditSeating(func(next *seating.Table) error { return next.Throw(seat, sign, w.Now) }); err != nil {
		return err
	}
	if t.Dispute == nil {
		w.Tell(t.Chairs[d.Seat].Player, Message{Notice: notice.ColourWon})
		w.Tell(t.Chairs[d.Challenger].Player, Message{Notice: notice.ColourLost})
	}
	return nil
}
