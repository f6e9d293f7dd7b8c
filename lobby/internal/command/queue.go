package command

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// A live table can serve more people than it has seats. The others watch, wait in its
// queue, and are seated between matches.
var queueCommands = []command{
	{"visit CODE", step(visit)},
	{"queue", step(queue)},
	{"stand", plainStep(stand)},
	{"rotate none|losers|all [same|mix]", plainStep(rotate)},
	{"terms MODE [clock=5+3|none]", plainStep(setTerms)},
}

// tableWithQueue returns the session's table, if that is of a kind that can have a queue.
func tableWithQueue(s *world.Session) (*world.Table, error) {
	switch t := s.Table; {
	case t == nil:
		return nil, refuse.NoTable
	case t.Daily():
		return nil, refuse.LiveOnly
	case t.TournamentCode() != "":
		return nil, refuse.InTournament
	case t.Host == 0 && t.People() == 0:
		return nil, refuse.Finished
	}
	return s.Table, nil
}

// hostedTableWithQueue also refuses anybody but the table's host.
func hostedTableWithQueue(s *world.Session) (*world.Table, error) {
	t, err := tableWithQueue(s)
	if err == nil && t.Host != s.Player.ID {
		return nil, refuse.NotHost
	}
	return t, err
}

func inQueue(s *world.Session) bool {
	return s.Table != nil && slices.Contains(s.Table.Queue, s.Player.ID)
}

func queue(w *world.World, s *world.Session, _ []string) (protocol.Reply, error) {
	p := s.Player
	t, err := tableWithQueue(s)
	switch {
	case err != nil:
	case t.SeatOf(p.ID) != engine.NoSeat:
		err = refuse.AlreadySeated.About(t.Code)
	default:
		err = cmp.Or(s.CheckMayChangeSeat(), s.CheckStorage(), t.CheckMaySit(p.ID), t.EditSeating(func(next *seating.Table) error { return next.Enqueue(p.ID) }))
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	p.FreeLiveSeat()
	if err := w.Reconcile(); err != nil || !s.Seated { // between matches, a free seat is given at once
		return protocol.Reply{Token: p.Token}, err
	}
	return seatReply(s), nil
}

func stand(_ *world.World, s *world.Session, _ []string) error {
	t, err := tableWithQueue(s)
	switch {
	case err != nil:
		return err
	case inQueue(s):
		t.LeaveQueue(s.Player.ID)
	case !s.Seated:
		return refuse.NotSeated
	case t.Running():
		return refuse.StillPlaying
	default:
		next := t.Table
		next.Stand(s.Seat())
		t.SetSeatingAndWatch(next)
	}
	return nil
}

// rotate sets who makes way for the queue. "rotate all" also mixes the partners, unless "same" is given.
func rotate(_ *world.World, s *world.Session, args []string) error {
	t, err := hostedTableWithQueue(s)
	if err != nil {
		return err
	}
	next := t.Table
	next.Rotation = seating.Rotation(args[0])
	next.NewPartners = optional(args, 1) == "mix" || len(args) == 1 && next.Rotation == seating.RotateAll
	t.SetSeating(next)
	return nil
}

func setTerms(_ *world.World, s *world.Session, args []string) error {
	r, err := terms.Parse(args, terms.WithClock)
	if err != nil {
		return err
	}
	t, err := hostedTableWithQueue(s)
	switch {
	case err != nil:
		return err
	case t.Running():
		return refuse.Started
	case r.Clock.Daily():
		return refuse.LiveOnly
	case len(args) == 1:
		r.Clock = t.Clock
	}
	t.WithdrawInvitations()
	if t.Match != nil { // they were to other terms
		t.LeaveMatch()
	}
	next := t.Table
	next.SetTerms(r.Mode, r.Clock)
	t.SetSeatingAndWatch(next)
	return nil
}
