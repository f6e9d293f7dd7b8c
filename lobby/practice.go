package lobby

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// A practice match starts as a copy of another's position, against the computer
// alone, and counts for nothing.

// copying has start begin a copy under a fresh code, within the session's limit.
func (s *Session) copying(start func(code string) error) (reply Reply, err error) {
	err = s.copies.Make(func() (err error) {
		if reply.Code, err = s.lobby.freshCode(); err != nil {
			return err
		}
		return start(reply.Code)
	})
	s.lobby.update(func() { reply.Seat, reply.Token = s.seat().String(), s.player.token })
	return reply, err
}

func (s *Session) playOn(args []string) (Reply, error) {
	m, err := s.openForStudy(args[0], optional(args, 2))
	if err != nil {
		return Reply{}, err
	}
	plays, err := m.Position(args[1])
	if err != nil {
		return Reply{}, err
	}
	level, err := terms.ParseLevel(cmp.Or(optional(args, 3), m.Level().String()))
	if err != nil {
		return Reply{}, err
	}
	return s.copying(func(code string) error {
		l, plan := s.lobby, match.Plan{Code: code, Origin: match.Origin{Plays: plays}}
		plan.Table.Terms = terms.Terms{Mode: m.Mode, Instant: s.visitor.Via == ViaAPI}
		return l.withClaim(func() ([]person.ID, error) {
			if _, err := s.party(false); err != nil {
				return nil, err
			}
			plan.Table.Seat(m.Seat, s.newChair())
			return []person.ID{s.player.ID}, plan.Table.Fill(level)
		}, func() error { return l.startAtNewTable(plan, []*Session{s}) })
	})
}

// takeBack replaces the table's match with a copy, so that spectators and the score stay.
func (s *Session) takeBack([]string) (Reply, error) {
	return s.copying(func(code string) error {
		l, id := s.lobby, s.player.ID
		var t *table
		var original *match.Match
		var plan match.Plan
		err := s.inSeat(func(at *table, own engine.Seat) error {
			if t = at; !t.mayTakeBack(own) {
				return refuse.NoTakeback
			}
			if t.starting || l.claimed[id] {
				return refuse.Started
			}
			original, plan = t.match, match.Plan{Code: code, Table: t.Table, Origin: match.Origin{Invitation: t.invitation}}
			t.starting = true
			return nil
		})
		if err != nil {
			return err
		}
		defer l.update(func() {
			t.starting = false
			t.proceed()
		})
		return original.TakeBack(id, plan, func(copied *match.Match) {
			l.updateForMatch(func() {
				t.Mix = false
				t.begin(copied)
			})
		})
	})
}

// mayTakeBack reports whether the chair's player is, or was just now, alone against the computer.
func (t *table) mayTakeBack(seat engine.Seat) bool {
	return seat != engine.NoSeat && t.solo() && !t.daily() && t.Free() == 0 && t.playedSeat(t.Chairs[seat].Player) == seat
}

// nextLevel returns the level to offer to whoever has just beaten the computer alone, or 0.
func (t *table) nextLevel(seat engine.Seat) (next bot.Level) {
	if !t.mayTakeBack(seat) || t.state.Practice || !t.state.Public.Winners.Has(seat) {
		return 0
	}
	for foe := range (t.Mode.Seats() &^ t.Mode.Side(seat)).All() {
		next = max(next, t.state.Seats[foe].Computer+1)
	}
	if next > bot.Master {
		return 0
	}
	return next
}

// harder is a rematch against the next level.
func (s *Session) harder([]string) error {
	return s.inSeat(func(t *table, own engine.Seat) error {
		level := t.nextLevel(own)
		if level == 0 {
			return refuse.NoNextLevel
		}
		return t.edit(func(next *seating.Table) error {
			for seat := range next.Where(func(c *seating.Chair) bool { return c.Computer != 0 }).All() {
				next.Chairs[seat].Computer = max(level, next.Chairs[seat].Computer)
			}
			return next.Rematch(own, false)
		})
	})
}
