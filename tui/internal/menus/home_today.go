package menus

import (
	"time"

	"tsuefa/lobby"
	"tsuefa/tui/internal/learn"
)

// todayRows are the friends who are on, and what else is worth coming for.
func (h *home) todayRows() (rows []entry) {
	for _, t := range h.Session.NextTournaments() {
		rows = append(rows, h.nextTournamentRow(t))
	}
	for _, f := range h.friends.get(h.base, h.Session.Friends) {
		if f.Online {
			rows = append(rows, h.friendRow(f))
		}
	}
	return append(rows, h.puzzleRow())
}

func (h *home) puzzleRow() entry {
	row := h.row("menu.puzzle", func() {
		h.puzzle = cached[lobby.PuzzleStanding]{} // for the way back
		h.Push(learn.Puzzle(h.App))
	})
	switch standing := h.puzzle.at(h.base, time.Now().UTC().YearDay(), h.Session.PuzzleStanding); {
	case standing.SolvedToday && standing.Streak < 2:
		row.value = h.Lang.T("home.solved")
	case standing.Streak > 0:
		row.value = h.Lang.N("home.streak", standing.Streak)
		row.loud = !standing.SolvedToday
	}
	return row
}
