package lobby

import "tsuefa/engine"

// afterMatch makes a change that is only for the time after a match, and shows it.
func (s *Session) afterMatch(f func(*table, engine.Seat) error) error {
	return s.inSeat(func(t *table, seat engine.Seat) error {
		switch {
		case t.match == nil:
			return errNotStarted
		case t.running():
			return errNotOver
		}
		if err := f(t, seat); err != nil {
			return err
		}
		t.publish()
		return nil
	})
}

// rematch accepts the rematch on offer. Asking for the other kind makes a new
// offer, which everybody has to accept again.
func (s *Session) rematch(args []string) error {
	return s.afterMatch(func(t *table, seat engine.Seat) error {
		if t.free() != 0 {
			return errPlayerLeft
		}
		if mix := optional(args, 0) == "mix" && t.mode == engine.Pairs; len(args) > 0 && mix != t.mix {
			t.mix = mix
			t.unreadyPeople()
		}
		t.chairs[seat].ready = true
		return nil
	})
}

func (s *Session) reopen([]string) error {
	return s.afterMatch(func(t *table, _ engine.Seat) error {
		code, err := t.lobby.freshCode()
		if err != nil {
			return err
		}
		t.setCode(code)
		t.match, t.mix = nil, false
		for seat := range t.people().All() {
			// Nobody is put into another match, or a rated one, without a word of their own.
			t.chairs[seat].ready, t.chairs[seat].agrees = t.brisk && t.free() != 0, false
		}
		if t.host == nil {
			t.host = s.player
		}
		return nil
	})
}

func (t *table) unreadyPeople() {
	for seat := range t.people().All() {
		t.chairs[seat].ready = false
	}
}

// nextChairs is the seating of the next match. Mixing moves three chairs on by
// one, so that three matches bring every partnership once.
func (t *table) nextChairs() [engine.MaxSeats]chair {
	c := t.chairs
	if t.mix {
		c[engine.Blue], c[engine.Yellow], c[engine.Green] = c[engine.Green], c[engine.Blue], c[engine.Yellow]
	}
	return c
}
