package lang

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/known"
)

// Clues says what each figure of the foe in a duel can be, and why. Those that can be the captain come first.
func (l *Lang) Clues(v *engine.View) (clues []string) {
	facts := known.From(v)
	var unseen []string
	var hidden engine.ItemSet
	for _, id := range foes(v) {
		f, could := v.Figures[id], facts.Could[id]
		switch {
		case f.LastSeen == engine.NoItem:
			unseen, hidden = append(unseen, f.Stone.String()), could
		case could.Only() == f.LastSeen:
			clues = append(clues, l.T("puzzle.known.seen", "Stones", f.Stone.String(), "Item", l.Object(f.LastSeen)))
		default:
			clues = append(clues, l.T("puzzle.known.swapped", "Stones", f.Stone.String(), "Item", l.Object(f.LastSeen), "Items", l.Either(could)))
		}
	}
	id := "puzzle.known.unseen"
	if len(unseen) == 1 {
		id = "puzzle.known.captain"
	}
	return slices.Insert(clues, 0, l.T(id, "Stones", l.List(unseen), "Items", l.Either(hidden)))
}

// Refutation says why the latest action of a failed attempt is wrong, and in which deal.
func (l *Lang) Refutation(a *puzzle.Attempt) (flaw, deal string) {
	before, steps := a.Line()
	var figures []string
	for _, id := range foes(&before) {
		figures = append(figures, before.Figures[id].Stone.String()+" "+l.Item(before.Figures[id].Item))
	}
	return l.T("puzzle.flaw."+a.Flaw.String(), "Action", l.Action(steps[0].Play.Action)),
		l.T("puzzle.deal", "Figures", strings.Join(figures, ", "))
}

// foes returns the standing figures that are not the viewer's, in the order of their stones.
func foes(v *engine.View) (figures []engine.FigureID) {
	for stone := range engine.NoStone {
		if id := v.At(stone); id != engine.NoFigure && id.Seat() != v.You {
			figures = append(figures, id)
		}
	}
	return figures
}

// Goal says what an open puzzle wants now.
func (l *Lang) Goal(p *protocol.Puzzle) string {
	switch {
	case p.Hint.Verb != 0:
		return l.T("puzzle.hint", "Action", l.Action(p.Hint))
	case p.MovesLeft < p.Puzzle.Moves:
		return l.N("puzzle.goes_on", p.MovesLeft)
	}
	return l.N("puzzle.goal", p.MovesLeft)
}

// Solved says that a puzzle is solved, and whether that was with help.
func (l *Lang) Solved(p *protocol.Puzzle) string {
	if p.Helped {
		return l.T("puzzle.shown")
	}
	return l.T("puzzle.solved")
}

// PuzzleStanding tells the solver's level and streak, and when the next puzzle of the day comes. span spells the time until then.
func (l *Lang) PuzzleStanding(p *protocol.Puzzle, guest bool, span func(time.Duration) string) string {
	level := strconv.Itoa(p.Standing.Level)
	if p.Change != 0 {
		level += " (" + Signed(p.Change) + ")"
	}
	lines := []string{l.T("puzzle.level", "Level", level)}
	if p.Standing.Streak > 0 {
		lines = append(lines, l.N("puzzle.streak", p.Standing.Streak))
	}
	if p.Standing.SolvedToday {
		lines = append(lines, l.T("puzzle.next_in", "Time", span(time.Until(p.Standing.NextPuzzle))))
	}
	if guest {
		lines = append(lines, l.T("puzzle.guest"))
	}
	return strings.Join(lines, "\n")
}
