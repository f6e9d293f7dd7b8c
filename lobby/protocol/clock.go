package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/terms"
)

// Clock is the time that each seat has, and what it gains with each move. A Base of whole days is the time for each
// turn of a daily match. The zero Clock means no clock.
type Clock = terms.Clock

// ParseClock reads a clock as the commands take it: none, 5+3 or 3d.
func ParseClock(word string) (Clock, error) { return terms.ParseClock(word) }

// Time is the state of a match's clocks at the moment At.
type Time struct {
	At       time.Time
	Left     [engine.MaxSeats]time.Duration
	Running  engine.Seat // whose clock runs, or NoSeat
	Deadline time.Time   // when a set-up, a throw, a settling or a daily turn is due; else zero
	Paused   bool        // after a restart, or while the disk fails
}

// Remaining returns what is on the seat's clock at the moment now.
func (t Time) Remaining(seat engine.Seat, now time.Time) time.Duration {
	if seat != t.Running {
		return t.Left[seat]
	}
	return max(0, t.Left[seat]-now.Sub(t.At))
}
