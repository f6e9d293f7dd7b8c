package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// Message is something that a player has to hear of. It has a notice, an item, or both.
type Message struct {
	Notice  protocol.Notice   // for their connections
	Item    protocol.ItemKind // for their inbox
	Code    string            // of the item
	From    person.ID         // the player who caused it; a block or a live two on two keeps their message away
	ShownAt *Table            // whoever sits there sees it on the board, and needs neither
}

// Tell is the one way to tell a player something, whether or not they are connected.
// What goes into their inbox also goes to their phone.
func (w *World) Tell(id person.ID, m Message) {
	// An admin's notices have a sender too, but do not name them.
	if m.From != 0 && (m.Item != "" || m.Notice.From != "") && w.Account(id).Blocks(m.From) {
		return
	}
	seen := false
	if p := w.Connected(id); p != nil {
		for _, s := range p.Sessions {
			if s.Seated && s.Table == m.ShownAt {
				seen = true
			} else if m.Notice.Code != "" && (m.From == 0 || p.SilencedAt() == nil) {
				s.Notify(m.Notice)
			}
		}
	}
	if m.Item != "" && !seen {
		w.addItem(id, store.Item{Kind: m.Item, Code: m.Code, From: person.Named{ID: m.From}})
	}
}

// addItem puts an item into an account's inbox. A guest has no inbox.
func (w *World) addItem(id person.ID, item store.Item) {
	if !id.HasAccount() {
		return
	}
	w.tellPhoneOfItem(id, item)
	item.At = w.Now
	w.Store.AddItem(id, item)
	w.ChangePlayer(id)
}

// Notify is for a notice that concerns one connection, and not its player's others.
func (s *Session) Notify(n protocol.Notice) { s.world.post(s, protocol.News{Notice: &n}) }

// NotifyAll reaches every connection.
func (w *World) NotifyAll(n protocol.Notice) {
	for s := range w.sessions {
		w.post(s, protocol.News{Notice: &n})
	}
}

// NotifyAdmins reaches the admins who may read reports now.
func (w *World) NotifyAdmins(n protocol.Notice) {
	for s := range w.sessions {
		if s.readsReports() {
			s.Notify(n)
		}
	}
}

func (t *Table) notifyAll(n protocol.Notice) {
	for s := range t.Audience() {
		t.world.post(s, protocol.News{Notice: &n})
	}
}

// clearItemsShownAt marks as seen what a table shows to a session that comes to it.
func (s *Session) clearItemsShownAt(t *Table) {
	if t.Daily() && s.Seated || t.Match != nil && !t.Running() && t.PlayedSeat(s.Player.ID) != engine.NoSeat {
		s.Player.ClearItemsAbout(t.Code)
	}
}

// ClearItemsAbout takes the items about a match or a tournament out of the inbox. It keeps an
// invitation, which waits for an answer, the reminder of a start, and chat that is held back. If the
// disk refuses the deletion, the items are only shown again.
func (p *Player) ClearItemsAbout(code string) {
	w := p.world
	seen := slices.DeleteFunc(w.Store.ItemsAbout(p.ID, code), func(item store.Item) bool {
		return item.Kind == protocol.ItemChallenge || item.Notice == notice.TournamentSoon.Code || item.Kind == protocol.ItemChat && p.SilencedAt() != nil
	})
	if len(seen) == 0 {
		return
	}
	w.Separately(func() {
		for _, item := range seen {
			w.Store.DeleteItem(p.ID, item)
		}
		w.ChangePlayer(p.ID)
	})
}
