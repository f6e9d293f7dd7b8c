package command

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var matchCommands = []command{
	{"draft [FORMATION]", plainStep(draft)},
	{"absent SEAT wait|resign|computer", plainStep(absent)},
	{"handback SEAT NAME [no]", plainStep(handBack)},
	{"abort", plainStep(abort)},
}

// act plays an action, such as a move.
func act(s *world.Session, a engine.Action) (reply protocol.Reply, err error) {
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return reply, err
	case t.Dispute != nil && a.Verb == engine.Throw:
		return reply, t.ThrowForColour(s.Seat(), a.Item)
	case t.Match == nil && t.Daily() && a.Verb == engine.Setup:
		return reply, setUpEarly(t, s.Seat(), a)
	case t.Match == nil:
		return reply, refuse.NotStarted
	}
	err = t.Play(func(m *match.Match) (err error) {
		reply.Seq, err = m.Act(s.Player.ID, a, s.Via == world.ViaAPI)
		return err
	})
	return reply, err
}

// setUpEarly keeps a formation for a daily match that has not started. Until then the player may change it.
func setUpEarly(t *world.Table, seat engine.Seat, a engine.Action) error {
	return t.EditSeating(func(next *seating.Table) error {
		next.Chairs[seat].Formation, next.Chairs[seat].Draft = a.Formation, a.Formation
		trial := engine.NewState(t.Mode)
		return trial.Apply(seat, a)
	})
}

// startedTable returns the table at which the session has a chair, if that has a match.
func startedTable(s *world.Session) (*world.Table, error) {
	t, err := s.OwnTable()
	if err == nil && t.Match == nil {
		return nil, refuse.NotStarted
	}
	return t, err
}

func draft(w *world.World, s *world.Session, args []string) error {
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return err
	case t.Match == nil && !t.Daily():
		return refuse.NotStarted
	case len(args) == 0:
		return s.Draft(bot.ShelteredFormation(t.Mode, s.Seat(), w.Rand))
	}
	formation, err := engine.ParseFormation(args[0])
	if err != nil {
		return err
	}
	return s.Draft(formation)
}

// Note writes down what the player takes a figure for, or with NoItem removes that.
func (c *Client) Note(figure engine.FigureID, item engine.Item) error {
	return c.connection.Do(func(_ *world.World, s *world.Session) error {
		if _, err := startedTable(s); err != nil {
			return err
		}
		return s.EditPrivate(func(m *match.Match) error { return m.Note(s.Player.ID, figure, item) })
	})
}

func note(_ *world.World, s *world.Session, args []string) error {
	stone, err := engine.ParseStone(args[0])
	switch {
	case err != nil:
		return err
	case s.Table != nil && s.Table.Match == nil:
		return refuse.NotStarted
	}
	if _, err := s.OwnTable(); err != nil {
		return err
	}
	item := engine.NoItem
	for known := engine.Rock; known <= engine.Captain; known++ {
		if known.String() == optional(args, 1) {
			item = known
		}
	}
	return s.EditPrivate(func(m *match.Match) error { return m.Note(s.Player.ID, m.Public.At(stone), item) })
}

func absent(_ *world.World, s *world.Session, args []string) error {
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return err
	case t.Match == nil:
		return refuse.NotOverdue
	}
	seat, err := t.ParseSeat(args[0])
	if err != nil {
		return err
	}
	return t.Play(func(m *match.Match) error { return m.Decide(s.Player.ID, seat, match.Verdict(args[1])) })
}

func abort(_ *world.World, s *world.Session, _ []string) error {
	t, err := startedTable(s)
	if err != nil {
		return err
	}
	return t.Play(func(m *match.Match) error { return m.AbortReclaimed(s.Player.ID) })
}
