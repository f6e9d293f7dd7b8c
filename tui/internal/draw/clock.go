package draw

import (
	"strconv"
	"time"
)

// Clock is a countdown on a frame that goes on running without another frame.
// Its ticks far outnumber all other changes on a busy server.
type Clock struct {
	X, Y  int
	Style Style
	Until time.Time // zero if the frame has no clock
}

// Text spells the time that is left.
func (k Clock) Text(now time.Time) string { return TimeLeft(k.Until.Sub(now)) }

// AppendText is Text without allocating.
func (k Clock) AppendText(out []byte, now time.Time) []byte { return appendTime(out, k.Until.Sub(now)) }

// NextTick returns when the text changes, or zero if it never does.
func (k Clock) NextTick(now time.Time) time.Time {
	if left := k.Until.Sub(now); left > 0 {
		return now.Add((left-1)%time.Second + 1)
	}
	return time.Time{}
}

// TimeLeft spells a time as m:ss. It rounds up, so that 0:00 means that it has run out.
func TimeLeft(left time.Duration) string { return string(appendTime(make([]byte, 0, 12), left)) }

func appendTime(out []byte, left time.Duration) []byte {
	seconds := int64((max(left, 0) + time.Second - 1) / time.Second)
	return append(strconv.AppendInt(out, seconds/60, 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}

// Countdown spells the time until a moment, and asks for a frame when that changes.
func (c *Canvas) Countdown(until time.Time) string {
	k := Clock{Until: until}
	c.next = Earlier(c.next, k.NextTick(c.Now))
	return k.Text(c.Now)
}

// RunClock is Right for the frame's one running clock.
func (c *Canvas) RunClock(r Rect, until time.Time, s Style) Rect {
	c.clock = Clock{Y: r.Y, Until: until}
	text := c.clock.Text(c.Now)
	c.clock.X = r.Right() - len(text)
	return c.Right(r, text, s)
}

// Again asks for another frame after d at the latest. Screens have no timers of
// their own, so nothing ticks unless the last frame asked.
func (c *Canvas) Again(d time.Duration) {
	c.next = Earlier(c.next, c.Now.Add(max(d, time.Millisecond)))
}

// Next returns when a finished frame wants another, or zero, and the clock that
// runs meanwhile. A clock that is cut off or covered needs whole frames instead.
func (c *Canvas) Next() (time.Time, Clock) {
	k := c.clock
	if k.Until.IsZero() {
		return c.next, k
	}
	k.Style = c.At(k.X, k.Y).Style
	for i, digit := range k.Text(c.Now) {
		if c.At(k.X+i, k.Y) != (Cell{digit, k.Style}) {
			return Earlier(c.next, k.NextTick(c.Now)), Clock{}
		}
	}
	return c.next, k
}

// Earlier returns the earlier of two times that are not zero.
func Earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
