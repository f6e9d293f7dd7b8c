package lobby

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// arrange makes a change that is only for the time before a match, and shows it.
func (t *table) arrange(f func() error) error {
	if t.match != nil {
		return errStarted
	}
	if err := f(); err != nil {
		return err
	}
	t.publish()
	return nil
}

func (s *Session) sit(args []string) error {
	return s.inSeat(func(t *table, own engine.Seat) error {
		return t.arrange(func() error {
			seat, err := t.parseSeat(args[0])
			switch {
			case err != nil || seat == own:
				return err
			case t.dispute != nil:
				return errDispute
			case t.chairs[seat].player != nil:
				t.startDispute(own, seat)
			default:
				t.exchange(own, seat)
			}
			return nil
		})
	})
}

// exchange swaps two chairs. That may change who is whose partner, so people
// are asked again whether they are ready.
func (t *table) exchange(a, b engine.Seat) {
	t.chairs[a], t.chairs[b] = t.chairs[b], t.chairs[a]
	for seat := range t.people().All() {
		if t.mode == engine.Pairs && !t.brisk && !t.chairs[seat].bot {
			t.chairs[seat].ready = false
		}
	}
}

func (s *Session) ready([]string) error { return s.setReady(true) }

func (s *Session) unready([]string) error { return s.setReady(false) }

func (s *Session) setReady(ready bool) error {
	return s.inSeat(func(t *table, seat engine.Seat) error {
		if t.running() {
			return errStarted
		}
		t.chairs[seat].ready = ready
		t.publish()
		return nil
	})
}

func (s *Session) rate(args []string) error {
	return s.inSeat(func(t *table, seat engine.Seat) error {
		agrees := args[0] == "yes"
		switch {
		case t.running():
			return errStarted
		case agrees && !t.rateable():
			return errNotRateable
		}
		t.chairs[seat].agrees = agrees
		t.publish()
		return nil
	})
}

func (s *Session) seatComputer(args []string) error {
	return s.asHost(func(t *table) error {
		return t.arrange(func() error {
			seat, err := t.parseSeat(args[0])
			if err != nil {
				return err
			}
			level, err := parseLevel(args[1])
			switch {
			case t.chairs[seat].player != nil:
				return errSeatTaken
			case canonical(args[1]) == "NONE":
				t.chairs[seat] = chair{}
			case err != nil:
				return err
			default:
				t.chairs[seat] = chair{computer: level, ready: true}
			}
			return nil
		})
	})
}

func (s *Session) fill(args []string) error {
	level, err := parseLevel(cmp.Or(optional(args, 0), bot.Normal.String()))
	switch {
	case err != nil:
		return err
	case s.player.seek != nil:
		return s.lobby.fillSeek(s.player, level)
	}
	return s.asHost(func(t *table) error {
		return t.arrange(func() error { t.fill(level); return nil })
	})
}

func (t *table) fill(level bot.Level) {
	for seat := range t.free().All() {
		t.chairs[seat] = chair{computer: level, ready: true}
	}
}

func (s *Session) reseat(args []string) error {
	return s.asHost(func(t *table) error {
		return t.arrange(func() error {
			a, errA := t.parseSeat(args[0])
			b, errB := t.parseSeat(args[1])
			if err := cmp.Or(errA, errB); err != nil {
				return err
			}
			t.dispute = nil
			t.exchange(a, b)
			return nil
		})
	})
}

func (s *Session) remove(args []string) error {
	return s.asHost(func(t *table) error {
		seat, err := t.parseSeat(args[0])
		switch {
		case err != nil:
			return err
		case t.running():
			return errStarted
		case !t.chairs[seat].taken():
			return errSeatFree
		case t.chairs[seat].player == s.player:
			return errYourself
		}
		if p := t.chairs[seat].player; p != nil {
			t.removed = append(t.removed, p.id)
			p.tell(noticeRemoved)
		}
		return t.stand(seat)
	})
}

func (s *Session) closeTable([]string) error {
	return s.asHost(func(t *table) error {
		if t.running() {
			return errStarted
		}
		t.close()
		return nil
	})
}
