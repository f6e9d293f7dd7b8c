package learn

import (
	"strings"
	"unicode"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
)

// named returns the stones that a text names, such as d5.
func named(text string) (stones board.Stones) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if stone, err := engine.ParseStone(word); err == nil {
			stones = stones.With(stone)
		}
	}
	return stones
}

// drawExercise paints all of a lesson or a puzzle but the keys line. The panel ends with
// a text and a task. The text loses its last paragraphs if there is no room for them.
func drawExercise(c *draw.Canvas, s *stage.Stage, controls *stage.Controls, h stage.Heading, text string, style draw.Style, task string) {
	layout := s.Draw(c, h, panel.Players{})
	controls.DrawPrompt(c, &layout)
	s.DrawNotice(c, &layout)
	room := layout.Rest
	if !layout.Stacked {
		room.H += layout.Players.H
	}
	for strings.Contains(text, "\n") && draw.Height(text, room.W)+draw.Height(task, room.W) > room.H {
		text = text[:strings.LastIndex(text, "\n")]
	}
	if text == "" && layout.Stacked { // there is no card to show a clash between two steps
		s.DrawMoves(c, layout.Rest, false)
	} else {
		s.DrawText(c, layout, text, style, task)
	}
	controls.DrawOver(c, layout)
}
