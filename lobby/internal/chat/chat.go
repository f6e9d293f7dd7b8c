// Package chat has the lines that people say, the logs that keep them, and who hears them.
package chat

import (
	"iter"
	"slices"
	"time"

	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// KeptLines is how much of a chat is kept.
const KeptLines = 50

// Line is a line of chat, with what the server alone knows of its author.
type Line struct {
	protocol.Line
	Author    person.ID
	Spectator bool // it is held back from the players until their match is over
	Origin    person.Origin
	Arrival   conduct.Arrival
}

// Log is the latest lines of one chat, oldest first. Its methods return a new log,
// and leave the old one as it was.
type Log []Line

// With adds a line, and drops the oldest of a log that is full.
func (c Log) With(line Line) Log { return append(c[max(0, len(c)-KeptLines+1):], line) }

// Edited returns the log with a change made to each line.
func (c Log) Edited(edit func(*Line)) Log {
	edited := slices.Clone(c)
	for i := range edited {
		edit(&edited[i])
	}
	return edited
}

// By yields the lines that were said under a name, or one that looks like it.
func (c Log) By(name string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, line := range c {
			if words.Skeleton(line.From) == words.Skeleton(name) && !yield(line) {
				return
			}
		}
	}
}

// Silence holds back what others send to a player during a live two on two.
// The zero Silence holds back nothing.
type Silence struct{ Since time.Time }

// HoldsBack reports whether something that was sent at that moment is kept from the player.
func (s Silence) HoldsBack(sent time.Time) bool { return !s.Since.IsZero() && !sent.Before(s.Since) }
