package ui

import (
	"time"

	"tsuefa/tui/internal/draw"
)

// Left spells the time until a far deadline, as "2d 23h", and asks for a frame when that changes.
func (a *App) Left(c *draw.Canvas, due time.Time) string {
	left := due.Sub(c.Now)
	switch {
	case left >= 24*time.Hour:
		c.Again(left%time.Hour + 1)
	case left >= time.Minute:
		c.Again(left%time.Minute + 1)
	case left > 0:
		c.Again(left%time.Second + 1)
	}
	return a.Lang.Span(left)
}
