package lobby

import (
	"cmp"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

var seatingCommands = []command{
	{"sit SEAT", (*Session).sit},
	{"ready", plain(func(s *Session, _ []string) error { return s.setReady(true) })},
	{"unready", plain(func(s *Session, _ []string) error { return s.setReady(false) })},
	{"rate yes|no", plain((*Session).rate)},
	{"computer SEAT LEVEL|none", plain((*Session).seatComputer)},
	{"fill [LEVEL]", plain((*Session).fill)},
	{"reseat SEAT SEAT", plain((*Session).reseat)},
	{"remove SEAT", plain((*Session).remove)},
}

// arrange changes the seating at the session's table: in memory at a live one,
// and in the store at a daily one.
func (s *Session) arrange(change func(t *seating.Table, own engine.Seat) error) error {
	return s.arrangeAsAnybody(func(t *seating.Table, own engine.Seat) error {
		if own == engine.NoSeat {
			return refuse.NotSeated
		}
		return change(t, own)
	})
}

// arrangeAsAnybody also takes a host who only watches, whose own seat is NoSeat.
func (s *Session) arrangeAsAnybody(change func(t *seating.Table, own engine.Seat) error) error {
	var stored string
	err := s.inSeatOrAsHost(func(t *table) error {
		switch {
		case t.stored != nil:
			stored = t.code
			return nil
		case t.daily():
			return refuse.Started
		}
		return t.edit(func(next *seating.Table) error { return change(next, s.seat()) })
	})
	if stored == "" {
		return err
	}
	return s.lobby.editDaily(stored, func() (store.DailyChange, error) { return s.lobby.daily.Arrange(s.player.ID, stored, change) })
}

func (s *Session) arrangeAsHost(change func(*seating.Table) error) error {
	return s.arrangeAsAnybody(func(t *seating.Table, _ engine.Seat) error {
		if t.Host != s.player.ID {
			return refuse.NotHost
		}
		return change(t)
	})
}

// sit also seats somebody who is watching.
func (s *Session) sit(args []string) (Reply, error) {
	var watched string
	s.lobby.update(func() {
		if t := s.table; t != nil && t.SeatOf(s.player.ID) == engine.NoSeat && !t.running() {
			watched = t.code
		}
	})
	if watched != "" {
		return s.join([]string{watched, args[0]})
	}
	return Reply{}, s.arrange(func(t *seating.Table, own engine.Seat) error {
		seat, err := t.ParseSeat(args[0])
		if err != nil {
			return err
		}
		return t.Sit(own, seat, time.Now())
	})
}

// setReady has nothing to do at a daily table, which starts when it is full.
func (s *Session) setReady(ready bool) error {
	return s.inSeat(func(t *table, own engine.Seat) error {
		if t.daily() {
			return nil
		}
		return t.edit(func(next *seating.Table) error { return next.SetReady(own, ready) })
	})
}

func (s *Session) rate(args []string) error {
	return s.arrange(func(t *seating.Table, own engine.Seat) error { return t.Rate(own, args[0] == "yes") })
}

func (s *Session) seatComputer(args []string) error {
	return s.arrangeAsHost(func(t *seating.Table) error {
		seat, err := t.ParseSeat(args[0])
		var level bot.Level
		if err == nil && !strings.EqualFold(args[1], "none") {
			level, err = terms.ParseLevel(args[1])
		}
		if err != nil {
			return err
		}
		return t.SeatComputer(seat, level)
	})
}

func (s *Session) fill(args []string) error {
	level, err := terms.ParseLevel(cmp.Or(optional(args, 0), bot.Normal.String()))
	if err != nil {
		return err
	}
	if seeking, err := s.fillSeek(level); seeking || err != nil {
		return err
	}
	return s.arrangeAsHost(func(t *seating.Table) error { return t.Fill(level) })
}

func (s *Session) reseat(args []string) error {
	return s.arrangeAsHost(func(t *seating.Table) error {
		a, errA := t.ParseSeat(args[0])
		b, errB := t.ParseSeat(args[1])
		if err := cmp.Or(errA, errB); err != nil {
			return err
		}
		return t.Reseat(a, b)
	})
}

func (s *Session) remove(args []string) error {
	return s.arrangeAsHost(func(t *seating.Table) error {
		seat, err := t.ParseSeat(args[0])
		if err != nil {
			return err
		}
		return t.Remove(seat)
	})
}

func (t *table) throwForColour(seat engine.Seat, sign engine.Item) error {
	var winner, loser *player
	err := t.edit(func(next *seating.Table) error {
		d := next.Dispute
		err := next.Throw(seat, sign, time.Now())
		if err == nil && next.Dispute == nil {
			winner, loser = t.lobby.players[next.Chairs[d.Seat].Player], t.lobby.players[next.Chairs[d.Challenger].Player]
		}
		return err
	})
	winner.tell(notice.ColourWon)
	loser.tell(notice.ColourLost)
	return err
}
