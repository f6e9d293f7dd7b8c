package lobby

import (
	"errors"
	"maps"
	"math"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

func (s *Session) adminVoid(args []string) error {
	l := s.lobby
	return s.guess(args[0], func(code string) error {
		row, err := l.storedMatch(code)
		if err == nil {
			err = l.store.Void(row)
		}
		if err == nil {
			l.standingsChanged(playersOf(row), notice.Voided.About(code).On(code))
		}
		return err
	})
}

// adminVoidAll takes a commit for each match, so that play goes on beside it. If
// the disk fails halfway, the same command does the rest.
func (s *Session) adminVoidAll(args []string) error {
	l := s.lobby
	a, err := l.accountNamed(args[0])
	if err != nil {
		return err
	}
	players := map[person.ID]bool{}
	defer func() { l.standingsChanged(slices.Collect(maps.Keys(players)), notice.VoidedAll.About(a.Name)) }()
	for before := int64(math.MaxInt64); !l.work.Stopped(); {
		refs, err := l.store.History(a.ID, before, maxHistory)
		if err != nil || len(refs) == 0 {
			return err
		}
		for _, ref := range refs {
			row, err := l.store.Match(ref.Code)
			if before = ref.ID; l.work.Refusal(err) != nil || row.Void { // a damaged match does not shield the others
				continue
			}
			if err := l.store.Void(row); err != nil && !errors.Is(err, refuse.AlreadyVoid) {
				return err
			}
			for _, id := range playersOf(row) {
				players[id] = true
			}
		}
	}
	return refuse.Shutdown
}

func (s *Session) adminReset(args []string) error {
	l, modes := s.lobby, engine.Modes()
	a, err := l.accountNamed(args[0])
	if err == nil && len(args) == 2 {
		modes = make([]engine.Mode, 1)
		modes[0], err = engine.ParseMode(args[1])
	}
	if err == nil {
		err = l.store.ResetRatings(a.ID, modes)
	}
	if err == nil {
		l.standingsChanged([]person.ID{a.ID}, notice.RatingReset)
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
