package lobby

import (
	"errors"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
)

const maxItems = 100

// Inbox lists the player's items, and marks none as seen.
func (s *Session) Inbox() (Inbox, error) {
	l, id := s.lobby, s.account().ID
	items, err := s.items(id)
	inbox := Inbox{}
	for _, stored := range items {
		item := Item{Kind: ItemKind(stored.Kind), At: stored.At, From: stored.From.Name, Code: stored.Code}
		switch item.Kind { // what cannot be looked up still has its code
		case ItemChallenge:
			if d, err := l.store.Read().DailyTable(item.Code); err == nil {
				item.Offer = new(shownOffer(offer.OfDaily(d)))
			}
		case ItemStarted, ItemResult:
			if row, err := l.store.Match(item.Code); err == nil {
				item.Played = new(played(row, id))
			}
		}
		inbox = append(inbox, item)
	}
	return inbox, l.work.Refusal(err)
}

// items holds back what others have sent during the player's live pairs match.
func (s *Session) items(id person.ID) ([]store.Item, error) {
	items, err := s.lobby.store.Inbox(id, maxItems)
	s.lobby.update(func() {
		items = slices.DeleteFunc(items, func(item store.Item) bool { return item.From.ID != 0 && s.player.deafTo(item.At) })
	})
	return items, err
}

func (s *Session) inbox(args []string) (Reply, error) {
	inbox, err := s.Inbox()
	if err != nil || len(args) == 0 {
		return Reply{Answer: inbox}, err
	}
	if len(args) == 2 {
		inbox = slices.DeleteFunc(inbox, func(item Item) bool { return !strings.EqualFold(item.Code, args[1]) })
	}
	// Only those in the answer, so that none goes unseen.
	seen := make([]store.Item, len(inbox))
	for i, item := range inbox {
		seen[i] = store.Item{Kind: store.ItemKind(item.Kind), Code: item.Code, At: item.At}
	}
	return Reply{Answer: inbox}, s.lobby.clearItems(s.player, seen)
}

func (l *Lobby) clearItems(p *player, items []store.Item) error {
	err := l.store.ClearItems(p.ID, items)
	if err == nil && len(items) > 0 {
		l.update(p.revise)
	}
	return err
}

// keepMissedResults puts a result into the inbox of those who left while it was being stored,
// or whose session had been ended.
func (l *Lobby) keepMissedResults(m *match.Snapshot) {
	witness := func(id person.ID) *Session {
		if t := l.codes[m.Code]; t != nil {
			for _, s := range t.seated {
				if s.player.ID == id && !s.ended() {
					return s
				}
			}
		}
		return nil
	}
	for seat := range m.Witnesses.All() {
		id := m.Seats[seat].Player
		if !id.Stored() || witness(id) != nil {
			continue
		}
		l.later(func() {
			l.work.LogFailure(l.store.AddItem(id, store.Item{Kind: store.ItemResult, Code: m.Code, At: m.Ended}))
			l.update(func() {
				l.players[id].revise()
				if s := witness(id); s != nil { // they have come back during the write
					s.clearItemsWith(m.Code)
				}
			})
		})
	}
}

// clearItemsAbout marks as seen what a table shows to a session that comes to it.
func (s *Session) clearItemsAbout(t *table) {
	if t.daily() && s.seated || t.match != nil && !t.running() && t.playedSeat(s.player.ID) != engine.NoSeat {
		s.clearItemsWith(t.code)
	}
}

func (s *Session) clearItemsWith(code string) {
	l, p := s.lobby, s.player
	if p.ID.Guest() || s.ended() {
		return
	}
	silenced := p.silencedBy() != nil
	l.later(func() {
		items, err := l.store.ItemsAbout(p.ID, code)
		items = slices.DeleteFunc(items, func(item store.Item) bool { return silenced && item.Kind == store.ItemChat })
		l.work.LogFailure(errors.Join(err, l.clearItems(p, items))) // else they are shown again
	})
}
