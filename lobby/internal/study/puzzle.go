package study

import (
	"cmp"
	"strings"
	"sync/atomic"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/progress"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// solver is one session's work on puzzles.
type solver struct {
	open          *protocol.Puzzle
	openedOn      progress.Day
	guestProgress atomic.Pointer[progress.Progress] // lasts for the session
}

// Preview is a day's puzzle before anybody has tried it. It never changes.
type Preview struct {
	Start engine.View
	Moves int

	day progress.Day
}

var preview atomic.Pointer[Preview]

func (st *Student) zone() *time.Location { return st.source.World.TimeZone }

func (st *Student) today() progress.Day {
	return progress.DayOf(st.source.World.WallClock(), st.zone())
}

// PuzzleOfTheDay works the preview out once a day, for all sessions.
func (st *Student) PuzzleOfTheDay() *Preview {
	p, today := preview.Load(), st.today()
	if p == nil || p.day != today {
		chosen := today.Puzzle()
		p = &Preview{chosen.Start().View(), chosen.Moves, today}
		preview.Store(p)
	}
	return p
}

// PuzzleStanding returns how the player does at puzzles. It may be called beside any other method.
func (st *Student) PuzzleStanding() (protocol.PuzzleStanding, error) {
	p, err := st.progress()
	return st.standingOf(p), err
}

func (st *Student) standingOf(p progress.Progress) protocol.PuzzleStanding {
	today := st.today()
	return protocol.PuzzleStanding{
		Level: p.Level, Solved: p.Solved, Streak: p.Streak(today, st.zone()), NextPuzzle: today.End(st.zone()),
		SolvedToday: p.RunEnd >= today, // a new zone may have set the date back
	}
}

// OpenPuzzle shows one. The word is its ID, "next", "again" or "answer", or empty for the puzzle of the day.
func (st *Student) OpenPuzzle(word string) (*protocol.Puzzle, error) {
	p, err := st.progress()
	if err != nil {
		return nil, err
	}
	today := st.today()
	daily := today.Puzzle()
	chosen := daily
	switch lower := strings.ToLower(word); {
	case lower == "":
	case lower == "next" && st.open != nil:
		chosen = p.Next(think.NewRand(), daily.ID, st.open.Puzzle.ID)
	case lower == "next":
		chosen = p.Next(think.NewRand(), daily.ID)
	case st.open == nil && (lower == "again" || lower == "answer"):
		return nil, refuse.NoPuzzle
	case lower == "again":
		return st.show(restarted(*st.open)), nil
	case lower == "answer":
		return st.giveAway(*st.open)
	default:
		var found bool
		if chosen, found = puzzle.Find(lower); !found {
			return nil, refuse.UnknownPuzzle.About(word)
		}
	}
	st.openedOn = today
	return st.show(protocol.Puzzle{Attempt: chosen.Start(), Daily: chosen == daily, Standing: st.standingOf(p)}), nil
}

// Solve plays an action in the open puzzle. Whoever sees the puzzle of the day through keeps their streak, on any try.
func (st *Student) Solve(action engine.Action) (*protocol.Puzzle, error) {
	if st.open == nil || st.open.Verdict != puzzle.Open {
		return nil, refuse.NoPuzzle
	}
	p := *st.open
	var refused error
	err := st.Think(func() { p.Attempt, refused = p.Play(action) })
	if err = cmp.Or(err, refused); err == nil && p.Verdict != puzzle.Open {
		err = st.advance(&p, func(before progress.Progress) progress.Progress {
			after := before.AfterTry(p.Puzzle, p.Verdict == puzzle.Solved)
			if p.Daily && p.Verdict == puzzle.Solved {
				return after.AfterDaily(st.openedOn, st.zone())
			}
			return after
		})
	}
	if err != nil {
		return nil, err
	}
	p.Hint = engine.Action{}
	return st.show(p), nil
}

// giveAway tells the next right action, which counts as a failure.
func (st *Student) giveAway(p protocol.Puzzle) (*protocol.Puzzle, error) {
	if p.Helped = true; p.Verdict != puzzle.Open {
		p = restarted(p)
	}
	err := st.Think(func() { p.Hint, _ = p.Attempt.Hint() })
	if err == nil {
		err = st.advance(&p, func(before progress.Progress) progress.Progress { return before.AfterTry(p.Puzzle, false) })
	}
	if err != nil {
		return nil, err
	}
	return st.show(p), nil
}

func (st *Student) show(p protocol.Puzzle) *protocol.Puzzle {
	st.open = &p
	return st.open
}

func restarted(p protocol.Puzzle) protocol.Puzzle {
	p.Attempt, p.Hint = p.Puzzle.Start(), engine.Action{}
	return p
}

func (st *Student) progress() (p progress.Progress, err error) {
	id := st.connection.Snapshot().Player
	if id.Guest() {
		return *cmp.Or(st.guestProgress.Load(), new(progress.New())), nil
	}
	err = st.source.Read(func(s *store.Store) error { p = s.Progress(id); return nil })
	return p, err
}

// advance stores a change, and shows it in the puzzle.
func (st *Student) advance(shown *protocol.Puzzle, change func(progress.Progress) progress.Progress) (err error) {
	var before, after progress.Progress
	if st.connection.Snapshot().Player.Guest() {
		before, err = st.progress()
		after = change(before)
		st.guestProgress.Store(&after)
	} else {
		err = st.connection.Do(func(w *world.World, s *world.Session) error {
			before = w.Store.Progress(s.Player.ID)
			after = change(before)
			w.Store.SaveProgress(s.Player.ID, after)
			return nil
		})
	}
	shown.Standing, shown.Change = st.standingOf(after), shown.Change+after.Level-before.Level
	return err
}
