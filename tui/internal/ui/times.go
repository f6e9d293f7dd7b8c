package ui

import (
	"strconv"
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

// Ago spells an age by its largest unit, and asks for a frame when that changes.
func (a *App) Ago(c *draw.Canvas, then time.Time) string {
	age, unit, id := max(c.Now.Sub(then), 0), time.Minute, "ago.minutes"
	switch {
	case age >= 24*time.Hour:
		unit, id = 24*time.Hour, "ago.days"
	case age >= time.Hour:
		unit, id = time.Hour, "ago.hours"
	case age < time.Minute:
		id = "ago.now"
	}
	c.Again(unit - age%unit)
	return a.Lang.T(id, "Count", strconv.Itoa(int(age/unit)))
}
