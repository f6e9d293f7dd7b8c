package study

import (
	"cmp"
	"context"
	"strings"
	"sync/atomic"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/progress"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/protocol"
)

// Puzzle is an attempt at one, as its solver is shown it. It never changes.
type Puzzle struct {
	puzzle.Attempt
	Daily    bool
	Hint     engine.Action // after "puzzle answer": how to go on
	Helped   bool          // that was asked for
	Standing Standing
	Change   int // of the level, by this puzzle

	day progress.Day // whose puzzle it is, if Daily
}

// Preview is a day's puzzle before anybody has tried it. It never changes.
type Preview struct {
	Start engine.View
	Moves int

	day progress.Day
}

var preview atomic.Pointer[Preview]

// Today works the preview out once a day.
func Today() *Preview {
	p, today := preview.Load(), progress.Today()
	if p == nil || p.day != today {
		chosen := today.Puzzle()
		p = &Preview{chosen.Start().View(), chosen.Moves, today}
		preview.Store(p)
	}
	return p
}

// Standing is how a player does at puzzles. A guest's lasts for the session.
type Standing = protocol.PuzzleStanding

func standingOf(p progress.Progress) Standing {
	today := progress.Today()
	return Standing{Level: p.Level, Solved: p.Solved, Streak: p.Streak(today), SolvedToday: p.RunEnd == today}
}

// Solver is one connection's work on puzzles. Only Standing may be called beside another method.
type Solver struct {
	Store *store.Store
	Pool  *think.Pool

	open          *Puzzle
	guestProgress atomic.Pointer[progress.Progress]
}

// Standing reads the store for an account.
func (s *Solver) Standing(id person.ID) (Standing, error) {
	p, err := s.progress(id)
	return standingOf(p), err
}

// Open shows a puzzle. The word is its ID, "next", "again" or "answer", or empty for the puzzle of the day.
func (s *Solver) Open(ctx context.Context, id person.ID, word string) (*Puzzle, error) {
	p, err := s.progress(id)
	if err != nil {
		return nil, err
	}
	today := progress.Today()
	daily := today.Puzzle()
	chosen := daily
	switch lower := strings.ToLower(word); {
	case lower == "":
	case lower == "next" && s.open != nil:
		chosen = p.Next(daily.ID, s.open.Puzzle.ID)
	case lower == "next":
		chosen = p.Next(daily.ID)
	case s.open == nil && (lower == "again" || lower == "answer"):
		return nil, refuse.NoPuzzle
	case lower == "again":
		return s.show(s.open.restarted()), nil
	case lower == "answer":
		return s.giveAway(ctx, id, *s.open)
	default:
		var found bool
		if chosen, found = puzzle.Find(lower); !found {
			return nil, refuse.UnknownPuzzle.About(word)
		}
	}
	return s.show(Puzzle{Attempt: chosen.Start(), Daily: chosen == daily, Standing: standingOf(p), day: today}), nil
}

// Solve plays an action in the open puzzle.
func (s *Solver) Solve(ctx context.Context, id person.ID, action engine.Action) (*Puzzle, error) {
	if s.open == nil || s.open.Verdict != puzzle.Open {
		return nil, refuse.NoPuzzle
	}
	p := *s.open
	var refused error
	err := s.Pool.Spare(ctx, func() { p.Attempt, refused = p.Play(action) })
	if err = cmp.Or(err, refused); err == nil && p.Verdict != puzzle.Open {
		err = s.advance(id, &p, p.count)
	}
	if err != nil {
		return nil, err
	}
	p.Hint = engine.Action{}
	return s.show(p), nil
}

// giveAway tells the next right action, which counts as a failure.
func (s *Solver) giveAway(ctx context.Context, id person.ID, p Puzzle) (*Puzzle, error) {
	if p.Helped = true; p.Verdict != puzzle.Open {
		p = p.restarted()
	}
	err := s.Pool.Spare(ctx, func() { p.Hint, _ = p.Attempt.Hint() })
	if err == nil {
		err = s.advance(id, &p, func(before progress.Progress) progress.Progress { return before.AfterTry(p.Puzzle, false) })
	}
	if err != nil {
		return nil, err
	}
	return s.show(p), nil
}

func (s *Solver) show(p Puzzle) *Puzzle {
	s.open = &p
	return s.open
}

func (p Puzzle) restarted() Puzzle {
	p.Attempt, p.Hint = p.Puzzle.Start(), engine.Action{}
	return p
}

// count keeps a streak for whoever sees the puzzle of the day through, on any try.
func (p *Puzzle) count(before progress.Progress) progress.Progress {
	after := before.AfterTry(p.Puzzle, p.Verdict == puzzle.Solved)
	if p.Daily && p.Verdict == puzzle.Solved {
		return after.AfterDaily(p.day)
	}
	return after
}

func (s *Solver) progress(id person.ID) (progress.Progress, error) {
	if id.Stored() {
		return s.Store.Read().Progress(id)
	}
	return *cmp.Or(s.guestProgress.Load(), new(progress.New())), nil
}

// advance stores a change, and shows it in the puzzle.
func (s *Solver) advance(id person.ID, shown *Puzzle, change func(progress.Progress) progress.Progress) (err error) {
	var before, after progress.Progress
	if id.Stored() {
		err = s.Store.Write(func(tx store.Tx) (err error) {
			if before, err = tx.Progress(id); err != nil {
				return err
			}
			after = change(before)
			return tx.SaveProgress(id, after)
		})
	} else {
		before, err = s.progress(id)
		after = change(before)
		s.guestProgress.Store(&after)
	}
	shown.Standing, shown.Change = standingOf(after), shown.Change+after.Level-before.Level
	return err
}
