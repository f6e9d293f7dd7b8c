package world

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// Origin says where a match comes from. It is zero for an ordinary match at a table.
type Origin struct {
	Tournament string         // its code
	Position   []record.Play  // that a practice match starts from
	Clocks     []store.Clocks // after each of those plays; nil for full clocks
	Replaces   *match.Match   // in a takeback
}

// StartMatch is the one way to begin a match. The table is full, and the match is rated if all have agreed.
func (t *Table) StartMatch(origin Origin) error {
	w := t.world
	if err := t.checkStorageToStart(origin); err != nil {
		return err
	}
	t.billTable(origin.Tournament)
	t.endStaleInvitations()
	t.WithdrawInvitations()
	if t.Match != nil {
		t.LeaveMatch()
	}
	next, plays := t.Table, origin.Position
	next.Begin()
	row := store.Match{
		Code: t.Code, Invitation: t.Invitation, Terms: t.Terms, Played: t.Played,
		Follows: t.Follows, FromSeek: t.Kind == store.SeekTable, Tournament: origin.Tournament, Practice: origin.Position != nil,
	}
	row.Rated = t.AgreedToRate()
	var drafts [engine.MaxSeats]engine.Formation
	for seat := range t.Mode.Seats().All() {
		c := &next.Chairs[seat]
		stored := store.Seat{Seat: seat, Player: c.Player, Computer: c.Computer, Guest: c.Player.Guest(), Score: c.Wins}
		if p := w.Player(c.Player); p != nil {
			if p.ID.HasAccount() && !t.Daily() { // the chair may be from an earlier match, which was played through another connection
				c.Bot = c.Bot && slices.ContainsFunc(t.seated, func(s *Session) bool { return s.Player == p && s.IsBot() })
			}
			rating := show.Rating(&p.Account, t.Mode)
			stored.Name, stored.TokenHash, stored.Bot, stored.Host = p.Name, p.TokenHash, c.Bot || p.Bot, p.ID == t.Host
			stored.Points, stored.Provisional = rating.Points, rating.Provisional
		}
		if c.Formation != (engine.Formation{}) {
			plays = append(plays, record.Play{Seat: seat, Action: engine.Action{Verb: engine.Setup, Formation: c.Formation}})
		}
		drafts[seat], c.Draft, c.Formation = c.Draft, engine.Formation{}, engine.Formation{}
		row.Seats = append(row.Seats, stored)
	}
	m, err := match.Start(w.Loop, row, plays, origin.Clocks, drafts)
	if err != nil {
		return err
	}
	if origin.Replaces != nil {
		m.CopyNotes(origin.Replaces)
	}
	w.Change(t)
	t.Match, t.silentSince = m, w.Now.Truncate(time.Millisecond)
	t.chat = t.chat.Edited(func(line *chat.Line) { line.Events = 0 })
	t.SetSeating(next)
	for seat := range t.Where(func(c *seating.Chair) bool { return c.Bot }).All() {
		t.markBot(w.Player(t.Chairs[seat].Player), seat)
	}
	t.changeMembers()
	t.sendViews()
	if t.Daily() {
		for _, id := range m.Players() {
			w.Tell(id, Message{Item: protocol.ItemStarted, Code: t.Code, ShownAt: t})
			if p := w.online[id]; p != nil {
				p.offerPhone()
			}
		}
		t.tellDaily(nil)
	}
	return t.limitSoloMatches()
}
