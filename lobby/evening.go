package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// A live table serves a whole evening: those without a seat watch, wait in its
// queue, and are seated between matches.

var eveningCommands = []command{
	{"visit CODE", (*Session).visit},
	{"queue", (*Session).queue},
	{"stand", plain((*Session).stand)},
	{"rotate none|losers|all [same|mix]", plain((*Session).rotate)},
	{"terms MODE [clock=5+3|none]", plain((*Session).setTerms)},
}

// visit follows an invitation: to a seat if there is one, and else to watch.
func (s *Session) visit(args []string) (Reply, error) {
	reply, err := s.join(args)
	if errors.Is(err, refuse.TableFull) || errors.Is(err, refuse.Finished) {
		return s.watch(args)
	}
	return reply, err
}

// atLiveTable runs f under the lock, at a table that can have a queue.
func (s *Session) atLiveTable(f func(*table) error) error {
	return s.locked(func() error {
		switch t := s.table; {
		case t == nil:
			return refuse.NoTable
		case t.daily():
			return refuse.LiveOnly
		case t.tournament() != "":
			return refuse.InTournament
		case t.Host == 0 && t.People() == 0:
			return refuse.Finished
		}
		return f(s.table)
	})
}

func (s *Session) stand([]string) error {
	id := s.player.ID
	return s.atLiveTable(func(t *table) error {
		switch seat := t.SeatOf(id); {
		case slices.Contains(t.Queue, id):
			t.Dequeue(id)
			s.rematchOn = nil
		case !s.seated:
			return refuse.NotSeated
		case t.running() || t.starting:
			return refuse.StillPlaying
		default:
			t.reseat(func(next *seating.Table) { next.Stand(seat) })
		}
		t.publish()
		t.proceed()
		return nil
	})
}

// reseat changes the seating, and leaves whoever loses their chair at the table, watching.
func (t *table) reseat(change func(*seating.Table)) {
	next := t.Table
	change(&next)
	for _, s := range slices.Clone(t.seated) {
		if next.SeatOf(s.player.ID) == engine.NoSeat {
			s.moveTo(t, false)
		}
	}
	t.setSeating(next)
}

// rotate makes new teams each time if everybody rotates, unless it is told otherwise.
func (s *Session) rotate(args []string) error {
	return s.atLiveTable(func(t *table) error {
		if t.Host != s.player.ID {
			return refuse.NotHost
		}
		t.Rotation = seating.Rotation(strings.TrimPrefix(args[0], string(RotateNone)))
		t.NewPartners = optional(args, 1) == "mix" || len(args) == 1 && t.Rotation == seating.RotateAll
		t.publish()
		return nil
	})
}

func (s *Session) setTerms(args []string) error {
	r, err := terms.Parse(args, terms.WithClock)
	if err != nil {
		return err
	}
	code, err := s.lobby.freshCode()
	if err != nil {
		return err
	}
	return s.atLiveTable(func(t *table) error {
		switch {
		case t.Host != s.player.ID:
			return refuse.NotHost
		case t.running() || t.starting:
			return refuse.Started
		case r.Clock.Daily():
			return refuse.LiveOnly
		case len(args) == 1:
			r.Clock = t.Clock
		}
		for _, i := range slices.Clone(t.invitations) { // they were to other terms
			i.withdraw()
		}
		if t.match != nil {
			t.gatherAgain(code)
		}
		t.reseat(func(next *seating.Table) { next.SetTerms(r.Mode, r.Clock) })
		t.publish()
		t.proceed()
		return nil
	})
}

func (t *table) shownEvening() *Lineup {
	l := t.lobby
	name := func(id person.ID, last string) string {
		if p := l.players[id]; p != nil {
			return p.name()
		}
		return last
	}
	e := &Lineup{Rotation: cmp.Or(Rotation(t.Rotation), RotateNone), NewPartners: t.NewPartners, Host: name(t.Host, "")}
	if seat := t.SeatOf(t.Host); seat != engine.NoSeat {
		e.Host = name(t.Host, t.Chairs[seat].Name)
	}
	for _, id := range t.Queue {
		e.Queue = append(e.Queue, name(id, ""))
	}
	for _, s := range t.Scores {
		e.Scores = append(e.Scores, TableScore{Name: name(s.Player, s.Name), Wins: s.Wins, Played: s.Played})
	}
	slices.SortStableFunc(e.Scores, func(a, b TableScore) int { return cmp.Or(b.Wins-a.Wins, a.Played-b.Played) })
	return e
}
