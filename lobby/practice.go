package lobby

import (
	"cmp"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// A practice match starts as a copy of another's position, against the computer
// alone, and counts for nothing.

// copiesPerMinute bounds what a session can write, as one copy is many actions.
const copiesPerMinute = 20

// copying runs f, and counts it against the limit unless it is refused.
func (s *Session) copying(f func(code string) error) (Reply, error) {
	if s.study.copies == nil {
		s.study.copies = rate.NewLimiter(rate.Every(time.Minute/copiesPerMinute), copiesPerMinute)
	}
	if s.study.copies.Tokens() < 1 {
		return Reply{}, refuse.TooManyCopies.About(strconv.Itoa(copiesPerMinute))
	}
	code, err := s.lobby.freshCode()
	if err == nil {
		err = f(code)
	}
	if err != nil {
		return Reply{}, err
	}
	s.study.copies.Allow()
	reply := Reply{Code: code}
	s.lobby.update(func() { reply.Seat, reply.Token = s.seat().String(), s.player.token })
	return reply, nil
}

func (s *Session) playOn(args []string) (Reply, error) {
	m, err := s.openForStudy(args[0], optional(args, 2))
	if err != nil {
		return Reply{}, err
	}
	plays, ok := m.playsUpTo(args[1])
	if !ok {
		return Reply{}, refuse.BadPosition.About(args[1])
	}
	level, err := terms.ParseLevel(cmp.Or(optional(args, 3), m.level().String()))
	if err != nil {
		return Reply{}, err
	}
	return s.copying(func(code string) error {
		l, plan := s.lobby, match.Plan{Code: code, Origin: match.Origin{Plays: plays}}
		plan.Table.Terms = terms.Terms{Mode: m.row.Mode, Instant: s.visitor.Via == ViaAPI}
		return l.withClaim(func() ([]person.ID, error) {
			if _, err := s.party(false); err != nil {
				return nil, err
			}
			plan.Table.Seat(m.seat, s.newChair())
			return []person.ID{s.player.ID}, plan.Table.Fill(level)
		}, func() error { return l.startAtNewTable(plan, []*Session{s}) })
	})
}

// playsUpTo returns that many of the first plays, if the seat can play on from there.
func (m *studied) playsUpTo(count string) ([]record.Play, bool) {
	n, err := strconv.Atoi(count)
	if err != nil || n < 0 || n > len(m.record.Plays) {
		return nil, false
	}
	state := engine.NewState(m.row.Mode)
	for _, play := range m.record.Plays[:n] {
		_ = state.Apply(play.Seat, play.Action) // they have been played before
	}
	return m.record.Plays[:n], state.Phase() > engine.PhaseSetup && state.Phase() != engine.PhaseOver && state.Alive().Has(m.seat)
}

// level is that of the match's strongest computer player, or else hard.
func (m *studied) level() (level bot.Level) {
	for _, seat := range m.row.Seats {
		level = max(level, seat.Computer)
	}
	return cmp.Or(level, bot.Hard)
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
				t.Begin()
				t.attach(copied)
				t.publishMove()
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
