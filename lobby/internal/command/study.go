package command

import (
	"cmp"
	"context"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var studyCommands = []command{
	{"puzzle [ID|next|again|answer]", lookUp(func(c *Client, args []string) (*protocol.Puzzle, error) {
		return c.Student.OpenPuzzle(optional(args, 0))
	})},
	{"solve TEXT", lookUp(solve)},
	{"review [CODE] [SEAT]", lookUp(review)},
	{"playon CODE ACTIONS [SEAT] [LEVEL]", playOn},
	{"takeback", takeBackMove},
	{"harder", plainStep(harder)},
}

func solve(c *Client, args []string) (*protocol.Puzzle, error) {
	action, err := engine.ParseAction(args[0])
	if err != nil {
		return nil, err
	}
	return c.Student.Solve(action)
}

func review(c *Client, args []string) (*protocol.Review, error) {
	return c.Student.Review(context.Background(), optional(args, 0), optional(args, 1))
}

// startPractice runs a step that starts a practice match, within the player's limits. Such a match
// is a copy of another's position, is against the computer alone, and counts for nothing.
func (c *Client) startPractice(actions int, start func(*world.World, *world.Session) error) (reply protocol.Reply, err error) {
	err = c.Viewer.LongStep(func(w *world.World, s *world.Session) error {
		if err := s.TakePracticeAllowance(actions); err != nil {
			return err
		}
		if err := start(w, s); err != nil {
			return err
		}
		reply = seatReply(s)
		return nil
	})
	return reply, err
}

func playOn(c *Client, args []string) (protocol.Reply, error) {
	m, err := c.Student.Open(args[0], optional(args, 2))
	if err != nil {
		return protocol.Reply{}, err
	}
	position, err := m.Position(args[1])
	if err != nil {
		return protocol.Reply{}, err
	}
	level, err := terms.ParseLevel(cmp.Or(optional(args, 3), m.Level().String()))
	if err != nil {
		return protocol.Reply{}, err
	}
	return c.startPractice(len(position), func(w *world.World, s *world.Session) error {
		party, err := s.Party(false)
		if err != nil {
			return err
		}
		seats := seating.Table{Terms: terms.Terms{Mode: m.Mode, Instant: s.Via == world.ViaAPI}}
		seats.Seat(m.Seat, s.NewChair())
		if err := seats.Fill(level); err != nil {
			return err
		}
		return w.SeatAtNewTable(w.NewCode(), seats, party).StartMatch(world.Origin{Position: position})
	})
}

func takeBackMove(c *Client, _ []string) (protocol.Reply, error) {
	if err := c.Student.CheckPractice(); err != nil {
		return protocol.Reply{}, err
	}
	var actions int
	if t, err := c.shownMatch(); err == nil { // otherwise the step refuses
		actions = t.View.Seq
	}
	return c.startPractice(actions, takeBack)
}

// takeBack replaces the table's match with a copy from before the player's last move, so that spectators and
// the score stay. No match ever loses an action, and no view is followed by an earlier one of the same match.
func takeBack(w *world.World, s *world.Session) error {
	t, err := s.OwnTable()
	switch {
	case err != nil:
		return err
	case !t.MayTakeBack(s.Seat()):
		return refuse.NoTakeback
	}
	position, clocks, err := t.Match.BeforeLastMove(s.Seat())
	if err != nil {
		return err
	}
	w.Change(t)
	if t.Running() {
		if err := t.Match.Abort(); err != nil { // Play would show everybody the abort
			return err
		}
	}
	t.Mix = false
	return t.StartMatch(world.Origin{Position: position, Clocks: clocks, Replaces: t.Match})
}

// harder is a rematch against the next level.
func harder(_ *world.World, s *world.Session, _ []string) error {
	t, err := s.OwnTable()
	if err != nil {
		return err
	}
	level := t.NextLevel(s.Seat())
	if level == 0 {
		return refuse.NoNextLevel
	}
	return t.EditSeating(func(next *seating.Table) error {
		for seat := range next.Where(func(c *seating.Chair) bool { return c.Computer != 0 }).All() {
			next.Chairs[seat].Computer = max(level, next.Chairs[seat].Computer)
		}
		return next.Rematch(s.Seat(), false)
	})
}
