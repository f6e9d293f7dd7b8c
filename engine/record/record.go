// Package record reads and writes matches as text: a header, then one line for
// each action.
package record

import (
	"fmt"
	"iter"
	"strings"
	"time"
	"unicode"

	"tsuefa/engine"
)

const formatVersion = 1

// Record is a match as a list of actions, finished or not.
type Record struct {
	Mode    engine.Mode
	Players [engine.MaxSeats]string
	Date    time.Time // zero if not known
	Clock   string    // such as "5+3"; empty if not known
	Plays   []Play
}

// Play is a seat's action.
type Play struct {
	Seat   engine.Seat
	Action engine.Action
}

func (p Play) String() string { return p.Seat.String() + " " + p.Action.String() }

// Replay yields each play with the match as it stands after it. It stops at a
// play that the rules refuse; a record from Read has none.
func (r *Record) Replay() iter.Seq2[Play, *engine.Match] {
	return func(yield func(Play, *engine.Match) bool) {
		match := engine.NewMatch(r.Mode)
		for _, play := range r.Plays {
			if match.Apply(play.Seat, play.Action) != nil || !yield(play, &match) {
				return
			}
		}
	}
}

// String writes the record in the form that Read reads.
func (r *Record) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "tsuefa %d\nmode %s\nlayout %d\n", formatVersion, r.Mode, engine.Layout)
	if !r.Date.IsZero() {
		fmt.Fprintf(&b, "date %s\n", r.Date.UTC().Format(time.RFC3339))
	}
	if clock := sanitise(r.Clock); clock != "" {
		fmt.Fprintf(&b, "clock %s\n", clock)
	}
	for seat := range r.Mode.Seats().All() {
		if name := sanitise(r.Players[seat]); name != "" {
			fmt.Fprintf(&b, "player %s %s\n", seat, name)
		}
	}
	for _, play := range r.Plays {
		fmt.Fprintln(&b, play)
	}
	return b.String()
}

// sanitise makes a header's text safe for one line of a record, and for a terminal.
func sanitise(text string) string {
	const longest = 64
	var kept []rune
	marks := 0
	for _, c := range text {
		if unicode.IsMark(c) {
			marks++
		} else if unicode.IsPrint(c) && c != '#' {
			marks = 0
		}
		switch {
		case len(kept) == longest:
		case unicode.IsSpace(c):
			kept = append(kept, ' ')
		case isJoiner(c), unicode.IsPrint(c) && c != '#' && marks <= 2:
			kept = append(kept, c)
		}
	}
	return strings.Join(splitWords(string(kept)), " ")
}
