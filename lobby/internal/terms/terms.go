// Package terms says what kind of match is played, and reads that from a command.
package terms

import (
	"regexp"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
)

// Terms are the same for a table, a seek, a challenge and a stored match.
type Terms struct {
	Mode     engine.Mode
	Clock    Clock
	Rated    bool
	Listed   bool   // shown in the lobby
	Language string // of whoever opened the table
	Instant  bool   // opened with "new": starts when full, and computer players make no pause
}

// Request is the terms that a command asks for, and whom it wants to play.
type Request struct {
	Terms
	Bots     bot.Level // takes the other seats
	AnyClock bool      // a seek that meets any live clock; Clock is for meeting another such
}

// Option is a word that a command takes after its mode.
type Option string

// The options.
const (
	WithClock    Option = "clock"
	WithAnyClock Option = "clock=any"
	WithBots     Option = "bots"
	WithRated    Option = "rated"
	WithListed   Option = "listed"
	WithLanguage Option = "lang"
)

var languageForm = regexp.MustCompile(`^[a-z]{2,3}$`)

// Parse reads a mode, and then those options that the command allows, in any order.
func Parse(words []string, allowed ...Option) (r Request, err error) {
	if r.Mode, err = engine.ParseMode(words[0]); err != nil {
		return r, err
	}
	hasClock := false
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(strings.ToLower(word), "=")
		switch option := Option(key); {
		case !slices.Contains(allowed, option):
			err = refuse.BadOption.About(word)
		case option == WithClock && value == "any" && slices.Contains(allowed, WithAnyClock):
			r.Clock, r.AnyClock, hasClock = defaultClock, true, true
		case option == WithClock:
			r.Clock, err = ParseClock(value)
			r.AnyClock, hasClock = false, true
		case option == WithBots:
			r.Bots, err = ParseLevel(value)
		case option == WithRated && value == "":
			r.Rated = true
		case option == WithListed && value == "":
			r.Listed = true
		case option == WithLanguage && languageForm.MatchString(value):
			r.Language = value
		default:
			err = refuse.BadOption.About(word)
		}
		if err != nil {
			return r, err
		}
	}
	if r.Rated && r.Bots != 0 {
		return r, refuse.NotRateable
	}
	if !hasClock && r.Bots == 0 {
		r.Clock = defaultClock
	}
	return r, nil
}

// ParseLevel reads a computer player's level.
func ParseLevel(word string) (bot.Level, error) {
	level, ok := bot.ParseLevel(word)
	if !ok {
		return 0, refuse.BadLevel.About(word)
	}
	return level, nil
}

// ParseSeat reads the name of one of the mode's seats, and a word that was left out as NoSeat.
func (t Terms) ParseSeat(word string) (engine.Seat, error) {
	if word == "" {
		return engine.NoSeat, nil
	}
	seat, err := engine.ParseSeat(word)
	if err == nil && !t.Mode.Seats().Has(seat) {
		err = refuse.NoSuchSeat
	}
	return seat, err
}

// Sides returns some seats together with their partners.
func (t Terms) Sides(seats engine.Seats) (sides engine.Seats) {
	for seat := range seats.All() {
		sides |= t.Mode.Side(seat)
	}
	return sides
}

// Same reports whether two offers are of the same match.
func (t Terms) Same(other Terms) bool {
	return t.Mode == other.Mode && t.Clock == other.Clock && t.Rated == other.Rated
}
