package world

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// tellDaily is called after each action of a daily match, and at its start with before nil. It tells the players what
// now waits for them, and takes out of their inboxes what no longer does.
func (t *Table) tellDaily(before *match.Match) {
	w, m, now := t.world, t.Match, &t.Match.Public
	if !t.Daily() {
		return
	}
	var waitedFor, asked engine.Seats
	var renewed bool // the deadline is a new one, as when a player who let a settle run out has to move next
	if before != nil {
		waitedFor, asked, renewed = before.Public.Waiting, before.AskedAboutDraw(), before.TurnRunsOut() && !m.TurnRunsOut()
	}
	for _, seat := range m.Seats {
		id := seat.Player
		if id == 0 {
			continue
		}
		w.ChangePlayer(id)
		waited, waits := waitedFor.Has(seat.Seat), now.Waiting.Has(seat.Seat)
		if waited && (!waits || renewed) {
			w.Store.DeleteItem(id, store.Item{Kind: protocol.ItemDeadline, Code: t.Code})
		}
		if waits && (!waited || renewed) && !seat.StandIn {
			w.Tell(id, Message{Notice: notice.YourTurn.About(t.Code).On(t.Code), ShownAt: t})
			w.tellPhoneOfTurn(id, t.Code)
		}
		switch was, is := asked.Has(seat.Seat), m.AskedAboutDraw().Has(seat.Seat); {
		case is && !was:
			from := m.Seats[now.Offers.First()]
			w.Tell(id, Message{Notice: notice.DrawOffered.By(from.Name).On(t.Code), Item: protocol.ItemDraw, Code: t.Code, From: from.Player, ShownAt: t})
		case was && !is:
			w.Store.DeleteItem(id, store.Item{Kind: protocol.ItemDraw, Code: t.Code})
		}
	}
}
