package lobby

import (
	"cmp"
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// rematch asks for another match. Without a word it accepts what is on offer.
func (s *Session) rematch(args []string) (Reply, error) {
	var inQueue bool
	if s.lobby.update(func() { inQueue = s.awaitRematch() }); inQueue {
		return Reply{}, nil
	}
	var finished string
	var next seating.Table
	err := s.inSeat(func(t *table, own engine.Seat) error {
		mix := optional(args, 0) == "mix" || len(args) == 0 && t.Mix
		if !t.daily() {
			return t.edit(func(next *seating.Table) error { return next.Rematch(own, mix) })
		}
		next = t.Table
		var others []store.Named
		for seat := range t.People().Without(own).All() {
			others = append(others, store.Named{ID: t.Chairs[seat].Player, Name: t.Chairs[seat].Name})
		}
		if err := cmp.Or(next.Rematch(own, mix), s.mayInvite(others...)); err != nil {
			return err
		}
		next.Begin()
		finished = t.code
		return nil
	})
	if finished == "" {
		return Reply{}, err
	}
	return s.rematchDaily(finished, next)
}

// rematchDaily leads to a new table, as the others may answer days later.
func (s *Session) rematchDaily(finished string, next seating.Table) (Reply, error) {
	l := s.lobby
	code, err := l.freshCode()
	if err != nil {
		return Reply{}, err
	}
	reply, err := s.sitDaily(func(p daily.Player) (store.DailyChange, error) { return l.daily.Rematch(p, finished, code, next) })
	if !errors.Is(err, store.ErrNotFound) {
		return reply, err
	}
	if code, err = l.store.Read().Rematch(finished); err != nil {
		return Reply{}, err
	}
	return s.join([]string{code})
}

func (s *Session) reopen([]string) error {
	code, err := s.lobby.freshCode()
	if err != nil {
		return err
	}
	return s.inSeatOrAsHost(func(t *table) error {
		return t.edit(func(next *seating.Table) error {
			if err := next.Reopen(s.player.ID); err != nil {
				return err
			}
			if t.daily() {
				return refuse.LiveOnly
			}
			t.gatherAgain(code)
			return nil
		})
	})
}

// gatherAgain leaves the finished match its code, and gives the table the next one's.
func (t *table) gatherAgain(code string) {
	t.detach()
	t.setCode(code)
}
