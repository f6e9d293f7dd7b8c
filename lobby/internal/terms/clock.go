package terms

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/internal/refuse"
)

// Day is the unit of a daily clock.
const Day = 24 * time.Hour

const (
	longestLive = 180 // minutes, and seconds of increment
	mostDays    = 14
)

// Clock is the time that each seat has, and what it gains with each move. A Base
// of whole days is the time for each turn of a daily match. The zero Clock is none.
type Clock struct{ Base, Increment time.Duration }

// defaultClock is for a match between people that names no clock.
var defaultClock = Clock{5 * time.Minute, 3 * time.Second}

// None reports whether the match has no clock.
func (c Clock) None() bool { return c == Clock{} }

// Daily reports whether each turn has days.
func (c Clock) Daily() bool { return c.Base >= Day }

func (c Clock) String() string {
	switch {
	case c.None():
		return "none"
	case c.Daily():
		return strconv.Itoa(int(c.Base/Day)) + "d"
	}
	return strconv.FormatFloat(c.Base.Minutes(), 'g', 7, 64) + "+" + strconv.FormatFloat(c.Increment.Seconds(), 'g', 7, 64)
}

// MarshalText writes the clock as ParseClock reads it.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var (
	liveForm  = regexp.MustCompile(`^(\d{1,3}|\d{0,3}\.\d{1,4})\+(\d{1,3}|\d{0,3}\.\d{1,4})$`)
	dailyForm = regexp.MustCompile(`^(\d{1,2})[dD]$`)
)

// ParseClock reads none, 5+3 or 3d.
func ParseClock(word string) (Clock, error) {
	if strings.EqualFold(word, "none") {
		return Clock{}, nil
	}
	if parts := liveForm.FindStringSubmatch(word); parts != nil {
		base, _ := time.ParseDuration(parts[1] + "m")
		increment, _ := time.ParseDuration(parts[2] + "s")
		if base+increment > 0 && base <= longestLive*time.Minute && increment <= longestLive*time.Second {
			return Clock{base, increment}, nil
		}
	}
	if parts := dailyForm.FindStringSubmatch(word); parts != nil {
		if days, _ := strconv.Atoi(parts[1]); 1 <= days && days <= mostDays {
			return Clock{Base: time.Duration(days) * Day}, nil
		}
	}
	return Clock{}, refuse.BadClock.About(word)
}
