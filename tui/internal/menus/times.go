package menus

import (
	"time"

	"tsuefa/tui/internal/draw"
)

// A timer spells a time as of a frame, and asks for another when that changes.
type timer func(*draw.Canvas) string

func (r base) ago(then time.Time) timer {
	return func(c *draw.Canvas) string { return r.Ago(c, then) }
}

func (r base) timeLeft(until time.Time) timer {
	return func(c *draw.Canvas) string { return r.Lang.T("home.left", "Time", r.Left(c, until)) }
}
