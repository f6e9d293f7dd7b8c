package lobby

import (
	"maps"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
)

func (s *Session) adminVoid(args []string) error {
	l := s.lobby
	return s.guess(args[0], func(code string) error {
		row, err := l.storedMatch(code)
		if err == nil {
			err = l.store.Void(row)
		}
		if err == nil {
			l.standingsChanged(row.Players(), notice.Voided.About(code).On(code))
		}
		return err
	})
}

func (s *Session) adminVoidAll(args []string) error {
	l := s.lobby
	a, err := l.accounts.FindStored(args[0])
	if err != nil {
		return err
	}
	players, err := l.moderation.VoidAll(a.ID)
	l.standingsChanged(slices.Collect(maps.Keys(players)), notice.VoidedAll.About(a.Name))
	return err
}

func (s *Session) adminReset(args []string) error {
	id, err := s.lobby.moderation.ResetRating(args[0], optional(args, 1))
	if err == nil {
		s.lobby.standingsChanged([]person.ID{id}, notice.RatingReset)
	}
	return err
}

// standingsChanged shows some players' new ratings, and tells those who are here why.
func (l *Lobby) standingsChanged(ids []person.ID, why notice.Notice) {
	l.work.LogFailure(l.accounts.Refresh(ids...))
	l.update(func() {
		for _, id := range ids {
			l.players[id].tellFromAnother(why)
			l.players[id].revise()
		}
		for _, t := range l.tables {
			if slices.ContainsFunc(ids, func(id person.ID) bool { return t.SeatOf(id) != engine.NoSeat }) {
				t.refresh()
			}
		}
		l.dailySeeksChanged()
		l.resultsChanged()
	})
}
