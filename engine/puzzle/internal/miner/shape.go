package main

import (
	"fmt"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/internal/solve"
)

// shape is the same for puzzles that are nearly alike. Those have the same answer and the same figures around it,
// however the board is turned or mirrored, whichever seat solves, and whichever fighters those are.
func shape(v *engine.View, answer engine.Action) string {
	suspects := solve.Suspects(v)
	marks := map[engine.Stone]string{}
	for f, figure := range v.Figures {
		near := func(s engine.Stone) bool { return figure.Stone.Distance(s) <= 2 }
		switch {
		case figure.Stone == engine.NoStone:
		case slices.Contains(suspects, figure.Stone):
			marks[figure.Stone] = "suspect"
		case figure.Stone.Distance(answer.To) > 1 && !slices.ContainsFunc(suspects, near):
		case engine.FigureID(f).Seat() != v.You:
			marks[figure.Stone] = "foe"
		case figure.Item.Fighter():
			marks[figure.Stone] = "fighter"
		default:
			marks[figure.Stone] = figure.Item.String()
		}
	}
	marks[answer.From] += " from"
	marks[answer.To] += " to"
	var spellings []string
	for symmetry := range 12 {
		var words []string
		for stone, mark := range marks {
			words = append(words, fmt.Sprint(transform(stone, symmetry), mark))
		}
		slices.Sort(words)
		spellings = append(spellings, strings.Join(words, ","))
	}
	return slices.Min(spellings)
}

// transform applies one of the board's twelve symmetries: six turns, each mirrored or not.
func transform(stone engine.Stone, symmetry int) engine.Stone {
	const centre = 4
	row, diagonal := stone.Row()-centre, stone.Diagonal()-centre
	if symmetry%2 == 1 {
		row, diagonal = diagonal, row
	}
	for range symmetry / 2 {
		row, diagonal = diagonal, diagonal-row
	}
	return engine.StoneAt(row+centre, diagonal+centre)
}
