package home

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/learn"
	"tsuefa/tui/internal/screen/tournament"
	"tsuefa/tui/internal/widget"
)

// todayRows are the friends who are on, and what else is worth coming for.
func (h *home) todayRows() (rows []widget.Entry) {
	for _, t := range h.Session.NextTournaments() {
		rows = append(rows, nextTournamentRow(h.Base, t))
	}
	for _, f := range h.friends.Get(h.Base, h.Session.Friends) {
		if f.Online {
			rows = append(rows, listing.Friend(h.Base, f))
		}
	}
	return append(rows, h.puzzleRow())
}

func (h *home) puzzleRow() widget.Entry {
	row := h.Row("menu.puzzle", h.solve)
	_, moves := h.Session.PuzzleOfTheDay()
	row.Value = h.Lang.N("puzzle.win_in", moves)
	if !time.Now().Before(h.puzzle.Last.NextPuzzle) {
		h.puzzle = cache.Value[protocol.PuzzleStanding]{}
	}
	switch standing := h.puzzle.Get(h.Base, h.Session.PuzzleStanding); {
	case standing.SolvedToday && standing.Streak < 2:
		row.Value = h.Lang.T("home.solved")
	case standing.Streak > 0:
		row.Value = h.Lang.N("home.streak", standing.Streak)
		row.Loud = !standing.SolvedToday
	}
	return row
}

func (h *home) solve() {
	h.puzzle = cache.Value[protocol.PuzzleStanding]{} // for the way back
	h.Push(learn.Puzzle(h.App))
}

// puzzleHeight is that of the smallest board in a frame.
const puzzleHeight = 10

// drawPuzzle frames today's position, with its task beside it if there is room.
func (h *home) drawPuzzle(c *draw.Canvas, r draw.Rect) {
	const taskWidth = 20
	view, moves := h.Session.PuzzleOfTheDay()
	in := widget.Panel(c, r, "", false)
	c.Pen(r.Row(0).Inset(2, 0)).Put(" "+h.Lang.T("menu.puzzle")+" ", listing.TitleStyles[listing.TodayBox])
	drawKeyOn(c, r, puzzleKey, h.Lang.T("home.solve"))
	layout := board.Fit(in, view.Mode, c.Look)
	if spare := in.W - layout.W - taskWidth; spare > 0 {
		layout.X = in.X + spare/3
		task, text := in.After(layout.Right()+spare/3+1-in.X), h.Lang.N("puzzle.goal", moves)
		task.W = taskWidth
		c.Paragraph(task.Centre(taskWidth, draw.Height(text, taskWidth)), text, draw.Plain)
	}
	letters := board.Letters(h.Lang.Letters())
	scene := board.Scene{View: view, Facing: board.Face(view.Mode, view.You), Letters: &letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	scene.Draw(c, layout)
	c.Clickable(r, draw.Target{Key: puzzleKey})
}

// nextTournamentRow also calls attention to one that has begun.
func nextTournamentRow(r widget.Base, t protocol.Tournament) widget.Entry {
	row := tournament.Row(r, t)
	row.Loud = t.Entered || t.State == "running"
	return row
}
