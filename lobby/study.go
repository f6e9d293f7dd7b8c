package lobby

import (
	"cmp"
	"context"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/study"
)

var studyCommands = []command{
	{"puzzle [ID|next|again|answer]", (*Session).openPuzzle},
	{"solve TEXT", (*Session).solve},
	{"review [CODE] [SEAT]", (*Session).review},
	{"playon CODE ACTIONS [SEAT] [LEVEL]", (*Session).playOn},
	{"takeback", (*Session).takeBack},
	{"harder", plain((*Session).harder)},
}

// PuzzleStanding reads the store for an account.
func (s *Session) PuzzleStanding() (standing PuzzleStanding, err error) {
	err = s.lobby.work.Run(func() (err error) {
		standing, err = s.solver.Standing(s.account().ID)
		return err
	})
	return standing, err
}

// PuzzleOfTheDay returns the position that "puzzle" opens on, which all sessions
// share, and in how many moves it is won.
func (s *Session) PuzzleOfTheDay() (start *engine.View, moves int) {
	today := study.Today()
	return &today.Start, today.Moves
}

func (s *Session) openPuzzle(args []string) (Reply, error) {
	p, err := s.solver.Open(s.lobby.work.Context(), s.player.ID, optional(args, 0))
	return Reply{Answer: shownPuzzle(p)}, err
}

func (s *Session) solve(args []string) (Reply, error) {
	action, err := engine.ParseAction(args[0])
	if err != nil {
		return Reply{}, err
	}
	p, err := s.solver.Solve(s.lobby.work.Context(), s.player.ID, action)
	return Reply{Answer: shownPuzzle(p)}, err
}

func (s *Session) review(args []string) (Reply, error) {
	r, err := s.reviewOf(s.lobby.work.Context(), optional(args, 0), optional(args, 1))
	return Reply{Answer: r}, err
}

// Review is the command "review", for a caller that may lose interest. It thinks
// for about a second, and meanwhile the session takes other commands.
func (s *Session) Review(ctx context.Context, code string, seat engine.Seat) (r *Review, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.lobby.work.Context(), cancel)()
	err = s.lobby.work.Run(func() (err error) {
		r, err = s.reviewOf(ctx, code, seat.String())
		return err
	})
	return r, err
}

func (s *Session) reviewOf(ctx context.Context, code, seat string) (*Review, error) {
	m, err := s.openForStudy(code, seat)
	if err != nil {
		return nil, err
	}
	moments, err := s.lobby.study.Review(ctx, m)
	return &Review{Code: m.Code, Seat: m.Seat, Moments: moments, Record: m.Record}, err
}

// openForStudy gives only a match that has shown all its secrets, and none to somebody
// who is playing people. The code and the seat may be left empty.
func (s *Session) openForStudy(code, seat string) (*study.Match, error) {
	l, id := s.lobby, s.account().ID
	var here *match.Snapshot
	err := l.locked(func() error {
		switch {
		case slices.ContainsFunc(l.playing[id], func(t *table) bool { return t.state.StillIn(id) && !t.state.Alone() }):
			return refuse.Consulting
		case s.table != nil:
			code, here = cmp.Or(code, s.table.code), s.table.state
		case code == "":
			return refuse.NoTable
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	row, whole, err := s.finishedMatch(code)
	if err != nil {
		return nil, err
	}
	if here != nil && here.Code == row.Code {
		row = here.Match // the store has forgotten which guest sat where
	}
	return l.study.Open(id, row, whole, seat)
}

func shownPuzzle(p *study.Puzzle) *Puzzle {
	if p == nil {
		return nil
	}
	return &Puzzle{Attempt: p.Attempt, Daily: p.Daily, Hint: p.Hint, Helped: p.Helped, Standing: p.Standing, Change: p.Change}
}
