package show

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// MaxItems is how many of an inbox's latest items are shown.
const MaxItems = 100

// Inbox adds to a player's stored items what each is about. It leaves out those that the player's silence holds back.
func Inbox(s *store.Store, stored []store.Item, l chat.Listener, clock *uptime.Clock, zone *time.Location) (inbox protocol.Inbox) {
	for _, one := range stored {
		if one.From.ID == 0 || !l.Silence.HoldsBack(one.At) {
			inbox = append(inbox, shownItem(s, one, l, clock, zone))
		}
	}
	return inbox
}

// shownItem adds what an item is about. If its table or match cannot be loaded, the item has only the code.
func shownItem(s *store.Store, stored store.Item, l chat.Listener, clock *uptime.Clock, zone *time.Location) protocol.Item {
	item := protocol.Item{Kind: stored.Kind, At: stored.At, From: stored.From.Name, Code: stored.Code, Notice: stored.Notice}
	switch item.Kind {
	case protocol.ItemChallenge:
		if t, err := s.Table(item.Code); err == nil {
			item.Offer = new(TableOffer(&t, cmp.Or(s.Account(t.Host), Anonymous), stored.At))
		}
	case protocol.ItemStarted, protocol.ItemResult, protocol.ItemDraw, protocol.ItemDeadline:
		if row, err := s.Match(item.Code); err == nil {
			item.Played = new(Played(row, l.Player))
			if item.Kind == protocol.ItemDeadline {
				item.Due = clock.Wall(row.Deadline)
			}
		}
	case protocol.ItemTournament:
		for _, t := range s.SummaryOf(item.Code) {
			t.Title = l.Title(&t.Header)
			item.Tournament = new(Tournament(t, zone))
		}
	}
	return item
}

// DailyMatch shows a running daily match as it stands for one of its players.
func DailyMatch(row *store.Match, id person.ID, clock *uptime.Clock) protocol.OwnMatch {
	return RunningMatch(row, SeatPlayers(row), id, row.Waiting, clock.Wall(row.Deadline))
}

// RunningMatch is DailyMatch for a live match, whose row does not say who is on turn or until when.
func RunningMatch(row *store.Match, players []protocol.Player, id person.ID, waiting engine.Seats, due time.Time) protocol.OwnMatch {
	seat := row.SeatOf(id)
	return protocol.OwnMatch{
		Code: row.Code, Mode: row.Mode, Clock: row.Clock, Rated: row.Rated, Seat: seat, Players: players,
		Started: true, Waiting: waiting, YourTurn: waiting.Has(seat), Out: row.Out.Has(seat), Due: due,
	}
}
