package menus

import (
	"time"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/widget"
)

func (r base) ago(then time.Time) widget.Timer {
	return func(c *draw.Canvas) string { return r.Ago(c, then) }
}

func (r base) timeLeft(until time.Time) widget.Timer {
	return func(c *draw.Canvas) string { return r.Lang.T("home.left", "Time", r.Left(c, until)) }
}
