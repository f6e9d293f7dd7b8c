package command

import (
	"cmp"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var seatingCommands = []command{
	{"sit SEAT", step(sit)},
	{"ready", plainStep(sayReady)},
	{"unready [lesson]", plainStep(func(_ *world.World, s *world.Session, args []string) error { return setReady(s, false, len(args) > 0) })},
	{"rate yes|no", plainStep(agreeToRating)},
	{"computer SEAT LEVEL|none", plainStep(seatComputer)},
	{"fill [LEVEL]", plainStep(fill)},
	{"reseat SEAT SEAT", plainStep(reseat)},
	{"remove SEAT", plainStep(remove)},
}

// editAsPlayer changes the seating at the table where the session has a chair.
func editAsPlayer(s *world.Session, edit func(*seating.Table) error) error {
	t, err := s.OwnTable()
	if err != nil {
		return err
	}
	return t.EditSeating(edit)
}

func editAsHost(s *world.Session, edit func(*seating.Table) error) error {
	t, err := tableToManage(s)
	if err != nil {
		return err
	}
	return t.EditSeating(func(next *seating.Table) error {
		if next.Host != s.Player.ID {
			return refuse.NotHost
		}
		return edit(next)
	})
}

// sit moves the player to another seat, or seats a spectator.
func sit(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if t := s.Table; t != nil && t.SeatOf(s.Player.ID) == engine.NoSeat && !t.Running() {
		return joinTable(w, s, t, args[0])
	}
	return protocol.Reply{}, editAsPlayer(s, func(t *seating.Table) error {
		seat, err := t.ParseSeat(args[0])
		if err != nil {
			return err
		}
		return t.Sit(s.Seat(), seat, w.Now)
	})
}

// sayReady checks the storage limit itself, because the match may start with another player's command.
func sayReady(_ *world.World, s *world.Session, _ []string) error {
	if err := setReady(s, true, false); err != nil || s.Table.Daily() {
		return err
	}
	return s.CheckStorage()
}

// setReady does nothing at a daily table, because that starts as soon as it is full.
func setReady(s *world.Session, ready, inLesson bool) error {
	if s.Seated && s.Table.Daily() {
		return nil
	}
	return editAsPlayer(s, func(t *seating.Table) error { return t.SetReady(s.Seat(), ready, inLesson) })
}

func agreeToRating(_ *world.World, s *world.Session, args []string) error {
	return editAsPlayer(s, func(t *seating.Table) error { return t.Rate(s.Seat(), args[0] == "yes") })
}

func seatComputer(_ *world.World, s *world.Session, args []string) error {
	return editAsHost(s, func(t *seating.Table) error {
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

// fill gives the missing seats to computer players. It applies to the player's seek if they have one, unless the
// session sits at a daily table that has not started.
func fill(_ *world.World, s *world.Session, args []string) error {
	level, err := terms.ParseLevel(cmp.Or(optional(args, 0), bot.Normal.String()))
	if err != nil {
		return err
	}
	if k := s.Player.Seek; k != nil && (!s.Seated || s.Table.Match != nil) {
		return k.Fill(level)
	}
	return editAsHost(s, func(t *seating.Table) error { return t.Fill(level) })
}

func reseat(_ *world.World, s *world.Session, args []string) error {
	return editAsHost(s, func(t *seating.Table) error {
		a, errA := t.ParseSeat(args[0])
		b, errB := t.ParseSeat(args[1])
		if err := cmp.Or(errA, errB); err != nil {
			return err
		}
		return t.Reseat(a, b)
	})
}

func remove(_ *world.World, s *world.Session, args []string) error {
	return editAsHost(s, func(t *seating.Table) error {
		seat, err := t.ParseSeat(args[0])
		if err != nil {
			return err
		}
		return t.Remove(seat)
	})
}
