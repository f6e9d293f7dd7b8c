package diagram

import (
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// DrawSteps paints a figure amid the six stones that it may step on, at the top of the room.
// It returns the room under them.
func DrawSteps(c *draw.Canvas, room draw.Rect, l *lang.Lang) draw.Rect {
	_, h := board.SampleSize(true)
	large := board.Drawn(c.Look) && room.H >= 3*h
	w, h := board.SampleSize(large)
	rise := max(h-1, 1) // large stones share their tips' row with the next
	letters := board.Letters(l.Letters())
	for y := -1; y <= 1; y++ {
		for x := y*y - 2; x <= 2; x += 2 { // in half stones
			sample := free
			if x == 0 && y == 0 {
				sample = rock
			}
			sample.Draw(c, room.X+(room.W-w)/2+x*(w+1)/2, room.Y+(y+1)*rise, large, &letters)
		}
	}
	return room.Below(2*rise + h)
}
