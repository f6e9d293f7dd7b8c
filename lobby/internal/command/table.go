package command

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var tableCommands = []command{
	{"new MODE [clock=5+3|3d|none] [bots=LEVEL] [rated]", step(newTable)},
	{"open MODE [clock=5+3|3d|none] [bots=LEVEL] [rated] [listed] [lang=en]", step(openTable)},
	{"join CODE [SEAT]", step(join)},
	{"watch CODE", readAndWatch},
	{"resume TOKEN", step(resume)},
	{"leave", plainStep(leave)},
	{"giveup", plainStep(giveUp)},
	{"rematch [same|mix]", step(rematch)},
	{"reopen", plainStep(reopen)},
	{"close", plainStep(closeTable)},
}

func newTable(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	r, err := terms.Parse(args, terms.WithClock, terms.WithBots, terms.WithRated)
	if err != nil {
		return protocol.Reply{}, err
	}
	r.Instant = true
	return open(w, s, r)
}

func openTable(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	r, err := terms.Parse(args, terms.WithClock, terms.WithBots, terms.WithRated, terms.WithListed, terms.WithLanguage)
	if err != nil {
		return protocol.Reply{}, err
	}
	return open(w, s, r)
}

func open(w *world.World, s *world.Session, r terms.Request) (protocol.Reply, error) {
	if r.Clock.Daily() {
		return openDaily(w, s, r)
	}
	t, err := openLive(w, s, r.Terms)
	if err == nil && r.Bots != 0 {
		if err = t.EditSeating(func(next *seating.Table) error { return next.Fill(r.Bots) }); err == nil {
			err = t.StartMatch(world.Origin{})
		}
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	return seatReply(s), nil
}

// openLive opens a table with the session in red, and in pairs its partner opposite.
func openLive(w *world.World, s *world.Session, wanted terms.Terms) (*world.Table, error) {
	party, err := s.Party(wanted.Mode == engine.Pairs && !wanted.Instant)
	if err != nil {
		return nil, err
	}
	seats := seating.Table{Terms: wanted}
	for i, member := range party {
		seats.Seat(engine.Seat(2*i), party.Chair(member))
	}
	if wanted.Rated && !seats.Rateable() {
		return nil, refuse.NotRateable
	}
	return w.SeatAtNewTable(w.NewCode(), seats, party), nil
}

// seatReply answers a command that has put the session at a table.
func seatReply(s *world.Session) protocol.Reply {
	return protocol.Reply{Code: s.Table.Code, Seat: s.Seat().String(), Token: s.Player.Token}
}

// tableToManage returns the session's table if it sits there, or is a host who only watches.
func tableToManage(s *world.Session) (*world.Table, error) {
	if t := s.Table; t != nil && t.Host == s.Player.ID && !t.Daily() {
		return t, nil
	}
	return s.OwnTable()
}

func leave(w *world.World, s *world.Session, _ []string) error {
	switch t, p := s.Table, s.Player; {
	case t == nil && p.Seek != nil:
		p.StopSeeking()
	case t == nil && s.Tournament != nil:
		s.Follow(nil)
	case t == nil:
		return refuse.NoTable
	case !s.InLiveChair():
		w.ReconcileAfter(0)
		s.LeaveTable()
	case t.Running() && s.CheckMayChangeSeat() != nil:
		return refuse.StillPlaying
	default:
		p.FreeLiveSeat()
	}
	return nil
}

// giveUp frees the player's live seat from wherever the session is: it resigns a
// match against the computer alone, or leaves a table that has not started.
func giveUp(_ *world.World, s *world.Session, _ []string) error {
	p, t := s.Player, s.Player.Table()
	if t != nil && t.Running() && t.Match.StillIn(p.ID) {
		if !t.Solo() {
			return refuse.StillPlaying
		}
		err := t.Play(func(m *match.Match) error {
			_, err := m.Act(p.ID, engine.Action{Verb: engine.Resign}, false)
			return err
		})
		if err != nil {
			return err
		}
		p.ClearItemsAbout(t.Code) // the result is no news to them
	}
	p.FreeLiveSeat()
	return nil
}

// rematch asks for another match. Without "same" or "mix" it accepts the partners that are on offer.
func rematch(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if err := s.CheckStorage(); err != nil {
		return protocol.Reply{}, err
	}
	if s.Via == world.ViaAPI && inQueue(s) {
		w.Change(s)
		s.RematchOn = new(s.Table.Terms)
		return protocol.Reply{}, nil
	}
	t, err := s.OwnTable()
	if err != nil {
		return protocol.Reply{}, err
	}
	mix := optional(args, 0) == "mix" || len(args) == 0 && t.Mix
	if t.Daily() {
		return rematchDaily(w, s, mix)
	}
	return protocol.Reply{}, t.EditSeating(func(next *seating.Table) error { return next.Rematch(s.Seat(), mix) })
}

func reopen(_ *world.World, s *world.Session, _ []string) error {
	t, err := tableToManage(s)
	switch {
	case err != nil:
		return err
	case t.Daily() && t.Stage == seating.Over && t.TournamentCode() == "":
		return refuse.LiveOnly
	case t.Daily() && t.Running() && t.TournamentCode() == "":
		return refuse.NotOver
	}
	if err := t.EditSeating(func(next *seating.Table) error { return next.Reopen(s.Player.ID) }); err != nil {
		return err
	}
	t.LeaveMatch()
	return nil
}

func closeTable(_ *world.World, s *world.Session, _ []string) error {
	t, err := tableToManage(s)
	switch {
	case err != nil:
		return err
	case t.Host != s.Player.ID:
		return refuse.NotHost
	case t.Running():
		return refuse.Started
	}
	t.Close()
	return nil
}
