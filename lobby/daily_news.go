package lobby

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/store"
)

// Those who are connected are told at once. The store has put into their inboxes
// what the others must not miss.

func (l *Lobby) tellDailyChange(c store.DailyChange) {
	before, after := c.Seatings()
	for _, chair := range slices.Concat(before.Chairs[:], after.Chairs[:]) {
		l.players[cmp.Or(chair.Player, chair.KeptFor)].revise()
	}
	l.deliver(daily.News(c, &l.conduct))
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
				s.tell(notice.DailyOver.About(m.Code).On(m.Code))
			case (m.Public.Waiting &^ waitedFor &^ m.StandIns).Has(seat.Seat):
				s.tell(notice.YourTurn.About(m.Code).On(m.Code))
			}
		}
	}
}

func (l *Lobby) dailySeeksChanged() {
	l.daily.ListedChanged()
	l.room.revision++
	l.roomChanged()
}
