// Package terms has the form on which a match's mode, clock and rating are chosen, and the computer's level.
package terms

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// Clocks, as the commands spell them.
const (
	NoClock    = "none"
	AnyClock   = "any"
	UsualClock = "5+3"
	UsualDays  = "3d"
)

// Terms is the kind of match that is being chosen.
type Terms struct {
	Mode   engine.Mode
	Clock  string
	Rated  bool
	Listed bool

	MayRate     bool
	OnlyLive    bool // the opponent is a guest, or the table is a live one
	WithAnybody bool // for a seek, which may take any clock, or a listed table
}

// Daily reports whether the clock counts days.
func (t *Terms) Daily() bool { return strings.HasSuffix(t.Clock, "d") }

// String spells the terms for a command.
func (t *Terms) String() string {
	text := t.Mode.String() + " clock=" + t.Clock
	if t.Rated && t.MayRate {
		text += " rated"
	}
	if t.Listed {
		text += " listed"
	}
	return text
}

// Setting spells the terms as the value of a setting, such as "pairs_5+3_rated".
func (t *Terms) Setting() string {
	return strings.NewReplacer(" clock=", "_", " ", "_").Replace(t.String())
}

// Restore takes the terms from a setting. It ignores a value that Setting could not have written.
func (t *Terms) Restore(setting string) {
	words := strings.Split(setting, "_")
	mode, err := engine.ParseMode(words[0])
	if err != nil || len(words) < 2 {
		return
	}
	if clock, err := protocol.ParseClock(words[1]); err == nil {
		t.Clock = clock.String()
	} else if words[1] == AnyClock && t.WithAnybody {
		t.Clock = AnyClock
	} else {
		return
	}
	t.Mode, t.Rated, t.Listed = mode, slices.Contains(words, "rated"), t.WithAnybody && slices.Contains(words, "listed")
}
