package menus

import (
	"strconv"
	"time"

	"tsuefa/tui/internal/draw"
)

const day = 24 * time.Hour

// A timer spells a time as of a frame, and asks for another when that changes.
type timer func(*draw.Canvas) string

// ago counts only the largest unit.
func (r base) ago(then time.Time) timer {
	return func(c *draw.Canvas) string {
		age, unit, id := max(c.Now.Sub(then), 0), time.Minute, "chat.minutes_ago"
		switch {
		case age >= day:
			unit, id = day, "home.days_ago"
		case age >= time.Hour:
			unit, id = time.Hour, "chat.hours_ago"
		case age < time.Minute:
			id = "home.just_now"
		}
		c.Again(unit - age%unit)
		return r.Lang.T(id, "Count", strconv.Itoa(int(age/unit)))
	}
}

func (r base) timeLeft(until time.Time) timer {
	return func(c *draw.Canvas) string { return r.Lang.T("home.left", "Time", r.Left(c, until)) }
}
