package lobby

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Clock is the time that each seat has, and what it gains with each move. The
// zero Clock is none.
type Clock struct{ Base, Increment time.Duration }

var defaultClock = Clock{5 * time.Minute, 3 * time.Second}

func (c Clock) String() string {
	if c.none() {
		return "none"
	}
	return strconv.FormatFloat(c.Base.Minutes(), 'g', 7, 64) + "+" + strconv.FormatFloat(c.Increment.Seconds(), 'g', 7, 64)
}

func (c Clock) none() bool { return c == Clock{} }

var (
	clockForm    = regexp.MustCompile(`^(\d{1,3}|\d{0,3}\.\d{1,4})\+(\d{1,3}|\d{0,3}\.\d{1,4})$`)
	languageForm = regexp.MustCompile(`^[a-z]{2,3}$`)
)

func parseClock(word string) (Clock, error) {
	const longest = 180
	if strings.EqualFold(word, "none") {
		return Clock{}, nil
	}
	if parts := clockForm.FindStringSubmatch(word); parts != nil {
		base, _ := time.ParseDuration(parts[1] + "m")
		increment, _ := time.ParseDuration(parts[2] + "s")
		if base+increment > 0 && base <= longest*time.Minute && increment <= longest*time.Second {
			return Clock{base, increment}, nil
		}
	}
	return Clock{}, errBadClock.About(word)
}

func parseLevel(word string) (bot.Level, error) {
	level, ok := bot.ParseLevel(word)
	if !ok {
		return 0, errBadLevel.About(word)
	}
	return level, nil
}

// options are what a table is opened with.
type options struct {
	mode     engine.Mode
	clock    Clock
	listed   bool
	language string
	brisk    bool      // starts when full, and computer players make no pause
	bots     bot.Level // fills the other seats
}

// parseOptions reads a mode and those of its options that the command allows.
func parseOptions(args []string, allowed ...string) (o options, err error) {
	if o.mode, err = engine.ParseMode(args[0]); err != nil {
		return o, err
	}
	hasClock := false
	for _, arg := range args[1:] {
		key, value, _ := strings.Cut(strings.ToLower(arg), "=")
		switch {
		case !slices.Contains(allowed, key):
			err = errBadOption.About(arg)
		case key == "clock":
			o.clock, err = parseClock(value)
			hasClock = true
		case key == "bots":
			o.bots, err = parseLevel(value)
		case key == "listed" && value == "":
			o.listed = true
		case key == "lang" && languageForm.MatchString(value):
			o.language = value
		default:
			err = errBadOption.About(arg)
		}
		if err != nil {
			return o, err
		}
	}
	if !hasClock && o.bots == 0 {
		o.clock = defaultClock
	}
	return o, nil
}
