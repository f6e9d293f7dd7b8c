package tournament

import (
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
)

// Format is how a tournament pairs and scores.
type Format string

// The formats.
const (
	Arena Format = "arena"
	Swiss Format = "swiss"
)

const maxRounds = 30

// Options are what the organiser chose.
type Options struct {
	terms.Terms
	Title  string // empty for none
	Format Format
	Length time.Duration // of an arena
	Rounds int           // of a Swiss
	Pause  time.Duration // the rest before a player's next match
	Bots   bot.Level     // makes up the numbers
	Repeat Repeat
	Starts time.Time // zero while it waits for "begin"
}

// span is the range of an option that is a length of time.
type span struct {
	least, most time.Duration
	usage       string
}

var (
	delays  = span{0, 30 * terms.Day, "in=0s … in=30d"}
	lengths = span{5 * time.Second, terms.Day, "for=5s … for=24h"}
	pauses  = span{0, 7 * terms.Day, "pause=0s … pause=7d"}
)

// Parse reads a format, a mode and options in any order. Times of day are in the zone of now.
func Parse(words []string, now time.Time) (Options, error) {
	o := Options{Format: Format(strings.ToLower(words[0])), Pause: 15 * time.Second}
	switch o.Format {
	case Arena:
		o.Length = 30 * time.Minute
	case Swiss:
		o.Rounds = 5
	default:
		return o, refuse.BadFormat.About(words[0])
	}
	shared := []string{words[1], "clock=3+2"}
	for _, word := range words[2:] {
		if known, err := o.set(word, now); err != nil {
			return o, err
		} else if !known {
			shared = append(shared, word)
		}
	}
	request, err := terms.Parse(shared, terms.WithClock, terms.WithBots, terms.WithRated, terms.WithListed, terms.WithLanguage)
	o.Terms, o.Bots = request.Terms, request.Bots
	switch {
	case err != nil:
		return o, err
	case o.Mode != engine.Duel && o.Mode != engine.Pairs:
		return o, refuse.TournamentMode.About(words[1])
	case o.Format == Arena && o.Clock.Daily():
		return o, refuse.SwissOnly.About("clock=" + o.Clock.String())
	case o.Format == Swiss && o.Rated && o.Clock.None(): // not even the organiser can end a rated match
		return o, refuse.NeedsClock
	case o.Repeat.Days != 0 && o.Starts.IsZero():
		return o, refuse.NeedsStart
	}
	return o, nil
}

// set reads an option that only tournaments have.
func (o *Options) set(word string, now time.Time) (known bool, err error) {
	key, value, _ := strings.Cut(strings.ToLower(word), "=")
	switch {
	case key == "for" && o.Format != Arena:
		err = refuse.ArenaOnly.About(word)
	case key == "rounds" && o.Format != Swiss:
		err = refuse.SwissOnly.About(word)
	case key == "for":
		o.Length, err = lengths.parse(value)
	case key == "pause":
		o.Pause, err = pauses.parse(value)
	case key == "rounds":
		o.Rounds, _ = strconv.Atoi(value)
		if o.Rounds < 1 || o.Rounds > maxRounds {
			err = refuse.Explained(refuse.OutOfRange, "rounds=1 … rounds="+strconv.Itoa(maxRounds))
		}
	case key == "in":
		var delay time.Duration
		delay, err = delays.parse(value)
		o.Starts = now.Add(delay)
		o.Repeat.At = timeOfDay(o.Starts)
	case key == "at":
		o.Starts, o.Repeat.At, err = parseStart(value, now)
	case key == "repeat":
		o.Repeat.Days, err = parseRepeat(value)
	default:
		return false, nil
	}
	return true, err
}

func (s span) parse(word string) (time.Duration, error) {
	d, err := terms.ParsePeriod(word)
	if err != nil || d < s.least || d > s.most {
		return 0, refuse.Explained(refuse.OutOfRange, s.usage)
	}
	return d.Truncate(time.Millisecond), nil
}
