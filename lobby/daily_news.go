package lobby

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// Those who are connected are told at once. The store has put into their inboxes
// what the others must not miss.

func dailyOffer(d *store.DailyTable) Offer {
	host := chairPlayer(&d.Chairs[d.SeatOf(d.Host)])
	return Offer{
		Code: d.Code, From: host.Name, Rating: host.Rating, Mode: d.Mode, Clock: Clock(d.Clock), Rated: d.AgreedToRate(),
		Rematch: d.Follows != "", Free: d.Free().Len(), Since: d.Created,
	}
}

func (l *Lobby) tellDailyChange(c store.DailyChange) {
	var before, after seating.Table
	if c.Before != nil {
		before = c.Before.Table
	}
	if c.After != nil {
		after = c.After.Table
	}
	for seat := range engine.MaxSeats {
		was, now := before.Chairs[seat], after.Chairs[seat]
		l.players[cmp.Or(was.Player, was.KeptFor)].revise()
		l.players[cmp.Or(now.Player, now.KeptFor)].revise()
		if now.KeptFor != 0 && before.KeptFor(now.KeptFor) == engine.NoSeat {
			l.conduct.Welcomed(now.KeptFor, c.By)
			l.players[now.KeptFor].tellFromAnother(noticeDailyChallenge.offering(dailyOffer(c.After)))
		}
		if was.Player != 0 && after.WasRemoved(was.Player) {
			l.players[was.Player].tell(noticeRemoved.on(c.Code()))
		}
		switch id := was.KeptFor; {
		case id == 0 || after.KeptFor(id) != engine.NoSeat:
		case after.SeatOf(id) != engine.NoSeat:
			l.conduct.Welcomed(before.Host, id)
		case id == c.By:
			l.conduct.Declined(before.Host, id, time.Now())
			l.players[before.Host].tellFromAnother(noticeDeclined.from(was.Name).on(c.Code()))
		default: // those that stand have a limit of their own
			l.conduct.Asked(c.By, id, time.Now())
			l.players[id].tellFromAnother(noticeWithdrawn.from(dailyOffer(c.Before).From).on(c.Code()))
		}
	}
	l.warnOfBlocked(&before, &after, c.Code())
	if before.Listed || after.Listed {
		l.dailySeeksChanged()
	}
}

// tellDailyPlayers follows a daily match's start, and each of its actions.
func (l *Lobby) tellDailyPlayers(m *match.Snapshot, waitedFor engine.Seats) {
	for _, seat := range m.Seats {
		p := l.players[seat.Player]
		if p == nil {
			continue
		}
		p.revise()
		for _, s := range p.sessions {
			switch {
			case s.seated && s.table.code == m.Code:
			case !m.Running():
				s.tell(noticeDailyOver.about(m.Code).on(m.Code))
			case (m.Public.Waiting &^ waitedFor &^ m.StandIns).Has(seat.Seat):
				s.tell(noticeYourTurn.about(m.Code).on(m.Code))
			}
		}
	}
}

// dailySeekCache keeps the listed daily tables, which every home screen asks for.
type dailySeekCache struct {
	tables  []*store.DailyTable
	read    bool
	changes int
}

func (l *Lobby) dailySeeksChanged() {
	l.dailySeeks = dailySeekCache{changes: l.dailySeeks.changes + 1}
	l.room.revision++
	l.roomChanged()
}

func (l *Lobby) listedDailyTables() ([]*store.DailyTable, error) {
	var cache dailySeekCache
	if l.update(func() { cache = l.dailySeeks }); cache.read {
		return cache.tables, nil
	}
	tables, err := l.store.Read().ListedDailyTables(maxListings)
	l.update(func() {
		if err == nil && l.dailySeeks.changes == cache.changes {
			l.dailySeeks.tables, l.dailySeeks.read = tables, true
		}
	})
	return tables, err
}
