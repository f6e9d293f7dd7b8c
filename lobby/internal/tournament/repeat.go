package tournament

import (
	"time"

	"tsuefa/lobby/internal/refuse"
)

// Repeat says when a tournament is held again.
type Repeat struct {
	Days int           // between two; zero for never
	At   time.Duration // on the clocks of the server's time zone
}

func (r Repeat) String() string { return map[int]string{1: "daily", 7: "weekly"}[r.Days] }

func parseRepeat(word string) (days int, err error) {
	for _, days := range []int{1, 7} {
		if word == (Repeat{Days: days}).String() {
			return days, nil
		}
	}
	return 0, refuse.Explained(refuse.OutOfRange, "repeat=daily, repeat=weekly")
}

// After returns a series' first start after now, given its previous start last. It counts days in the calendar of
// now's zone, so that the hour stays the same when the clocks change.
func (r Repeat) After(last, now time.Time) time.Time {
	// Noon of its day, even if a change of the clocks pushed that start past midnight.
	day := last.In(now.Location()).Add(12*time.Hour - r.At)
	for days := r.Days; ; days += r.Days {
		if next := onDay(day, days, r.At); next.After(now) {
			return next
		}
	}
}

// onDay returns a time of day, some days after a date. If the clocks skip that time, it is moved later
// by the length of the skip.
func onDay(date time.Time, days int, at time.Duration) time.Time {
	t := time.Date(date.Year(), date.Month(), date.Day()+days, 0, 0, int(at/time.Second), 0, date.Location())
	if skipped := (at - timeOfDay(t) + 24*time.Hour) % (24 * time.Hour); skipped < 12*time.Hour {
		return t.Add(skipped)
	}
	return t
}

func timeOfDay(t time.Time) time.Duration {
	return time.Duration(t.Hour()*3600+t.Minute()*60+t.Second()) * time.Second
}
