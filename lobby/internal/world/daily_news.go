package world

import (
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// tellDaily follows the start of a daily match, and each of its actions. It tells the players what
// now waits for them, and takes out of their inboxes what no longer does.
func (t *Table) tellDaily(before *match.Match) {
	w, m, now := t.world, t.Match, &t.Match.Public
	if !t.Daily() {
		return
	}
	for _, seat := range m.Seats {
		id := seat.Player
		if id == 0 {
			continue
		}
		w.ChangePlayer(id)
		switch waited, waits := before.Public.Waiting.Has(seat.Seat), now.Waiting.Has(seat.Seat); {
		case waits && !waited && !seat.StandIn:
			w.Tell(id, Message{Notice: notice.YourTurn.About(t.Code).On(t.Code), ShownAt: t})
			w.tellPhone(id, store.Outgoing{Kind: turnKind, Code: t.Code})
		case waited && (!waits || !m.TurnRunsOut()): // one turn may follow another, as a throw follows the last setup
			w.Store.DeleteItem(id, store.Item{Kind: protocol.ItemDeadline, Code: t.Code})
		}
		switch was, is := before.AskedAboutDraw().Has(seat.Seat), m.AskedAboutDraw().Has(seat.Seat); {
		case is && !was:
			from := m.Seats[now.Offers.First()]
			w.Tell(id, Message{Notice: notice.DrawOffered.By(from.Name).On(t.Code), Item: protocol.ItemDraw, Code: t.Code, From: from.Player, ShownAt: t})
		case was && !is:
			w.Store.DeleteItem(id, store.Item{Kind: protocol.ItemDraw, Code: t.Code})
		}
	}
}
