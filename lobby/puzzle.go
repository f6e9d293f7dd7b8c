package lobby

import (
	"cmp"
	"strings"
	"sync/atomic"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/progress"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

var studyCommands = []command{
	{"puzzle [ID|next|again|answer]", (*Session).openPuzzle},
	{"solve TEXT", (*Session).solve},
	{"review [CODE] [SEAT]", (*Session).review},
	{"playon CODE ACTIONS [SEAT] [LEVEL]", (*Session).playOn},
	{"takeback", (*Session).takeBack},
	{"harder", plain((*Session).harder)},
}

// studying is a session's part in puzzles and practice. Only its commands change it.
type studying struct {
	puzzle        *Puzzle
	guestProgress atomic.Pointer[progress.Progress]
	copies        *rate.Limiter
}

// Puzzle is the answer to "puzzle" and "solve". It never changes.
type Puzzle struct {
	puzzle.Attempt
	Daily    bool
	Hint     engine.Action // after "puzzle answer": how to go on
	Helped   bool          // that was asked for
	Standing PuzzleStanding
	Change   int // of the level, by this puzzle

	day progress.Day // whose puzzle it is, if Daily
}

func (*Puzzle) isAnswer() {}

// PuzzleStanding is how a player does at puzzles. A guest's lasts for the session.
type PuzzleStanding struct {
	Level       int
	Solved      int // at the first try
	Streak      int // days in a row with the puzzle of the day solved
	SolvedToday bool
}

func standingOf(p progress.Progress) PuzzleStanding {
	today := progress.Today()
	return PuzzleStanding{p.Level, p.Solved, p.Streak(today), p.RunEnd == today}
}

// PuzzleStanding reads the store for an account.
func (s *Session) PuzzleStanding() (standing PuzzleStanding, err error) {
	err = s.lobby.work.Run(func() error {
		p, err := s.progress()
		standing = standingOf(p)
		return err
	})
	return standing, err
}

func (s *Session) progress() (progress.Progress, error) {
	if id := s.account().ID; id.Stored() {
		return s.lobby.store.Read().Progress(id)
	}
	return *cmp.Or(s.study.guestProgress.Load(), new(progress.New())), nil
}

// advanceProgress stores a change, and shows it in the puzzle.
func (s *Session) advanceProgress(shown *Puzzle, change func(progress.Progress) progress.Progress) (err error) {
	var before, after progress.Progress
	if id := s.player.ID; id.Stored() {
		err = s.lobby.store.Write(func(tx store.Tx) (err error) {
			if before, err = tx.Progress(id); err != nil {
				return err
			}
			after = change(before)
			return tx.SaveProgress(id, after)
		})
	} else {
		before, err = s.progress()
		after = change(before)
		s.study.guestProgress.Store(&after)
	}
	shown.Standing, shown.Change = standingOf(after), shown.Change+after.Level-before.Level
	return err
}

func (s *Session) openPuzzle(args []string) (Reply, error) {
	p, err := s.progress()
	if err != nil {
		return Reply{}, err
	}
	today, open := progress.Today(), s.study.puzzle
	daily := today.Puzzle()
	chosen := daily
	switch word := strings.ToLower(optional(args, 0)); {
	case word == "":
	case word == "next" && open != nil:
		chosen = p.Next(daily.ID, open.Puzzle.ID)
	case word == "next":
		chosen = p.Next(daily.ID)
	case open == nil && (word == "again" || word == "answer"):
		return Reply{}, refuse.NoPuzzle
	case word == "again":
		return s.showPuzzle(open.restarted()), nil
	case word == "answer":
		return s.givePuzzleAway(*open)
	default:
		var found bool
		if chosen, found = puzzle.Find(word); !found {
			return Reply{}, refuse.UnknownPuzzle.About(args[0])
		}
	}
	return s.showPuzzle(Puzzle{Attempt: chosen.Start(), Daily: chosen == daily, Standing: standingOf(p), day: today}), nil
}

func (p Puzzle) restarted() Puzzle {
	p.Attempt, p.Hint = p.Puzzle.Start(), engine.Action{}
	return p
}

func (s *Session) showPuzzle(p Puzzle) Reply {
	s.study.puzzle = &p
	return Reply{Answer: &p}
}

// givePuzzleAway tells the next right action, which counts as a failure.
func (s *Session) givePuzzleAway(p Puzzle) (Reply, error) {
	if p.Helped = true; p.Verdict != puzzle.Open {
		p = p.restarted()
	}
	err := s.lobby.pool.Spare(s.lobby.work.Context(), func() { p.Hint, _ = p.Attempt.Hint() })
	if err == nil {
		err = s.advanceProgress(&p, func(before progress.Progress) progress.Progress { return before.AfterTry(p.Puzzle, false) })
	}
	if err != nil {
		return Reply{}, err
	}
	return s.showPuzzle(p), nil
}

func (s *Session) solve(args []string) (Reply, error) {
	action, err := engine.ParseAction(args[0])
	if err != nil {
		return Reply{}, err
	}
	if s.study.puzzle == nil || s.study.puzzle.Verdict != puzzle.Open {
		return Reply{}, refuse.NoPuzzle
	}
	p := *s.study.puzzle
	var refused error
	err = s.lobby.pool.Spare(s.lobby.work.Context(), func() { p.Attempt, refused = p.Play(action) })
	if err = cmp.Or(err, refused); err == nil && p.Verdict != puzzle.Open {
		err = s.advanceProgress(&p, p.count)
	}
	if err != nil {
		return Reply{}, err
	}
	p.Hint = engine.Action{}
	return s.showPuzzle(p), nil
}

// count keeps a streak for whoever sees the puzzle of the day through, on any try.
func (p *Puzzle) count(before progress.Progress) progress.Progress {
	after := before.AfterTry(p.Puzzle, p.Verdict == puzzle.Solved)
	if p.Daily && p.Verdict == puzzle.Solved {
		return after.AfterDaily(p.day)
	}
	return after
}
