// Package chat has the lines that people say, the logs that keep them, and the
// limits on saying them. Nothing here is safe for concurrent use.
package chat

import (
	"iter"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// Line is a line of chat, with what the server alone knows of its author.
type Line struct {
	From       store.Named
	Seat       engine.Seat
	Text       string
	At         time.Time
	Events     int // how many the table's match had by then
	InLobby    bool
	Tournament string
	Spectator  bool // is held back from the players, until their match is over

	Origin  person.Origin
	Arrival conduct.Arrival
}

// Stored is the line as a daily table keeps it.
func (l Line) Stored() store.DailyLine {
	return store.DailyLine{At: l.At, From: l.From, Seat: l.Seat, Text: l.Text, Events: l.Events, Spectator: l.Spectator}
}

// Log is the latest lines of one chat, oldest first.
type Log []Line

// Add forgets the oldest line of a log that is full.
func (c *Log) Add(line Line) {
	if len(*c) >= store.KeptLines {
		*c = slices.Delete(*c, 0, 1)
	}
	*c = append(*c, line)
}

// MatchBegan puts all that was said so far before the new match's first event.
func (c Log) MatchBegan() {
	for i := range c {
		c[i].Events = 0
	}
}

// MatchEnded returns what the spectators said during it, which the players may now read.
func (c Log) MatchEnded() (released []Line) {
	for i := range c {
		if c[i].Spectator {
			c[i].Spectator = false
			released = append(released, c[i])
		}
	}
	return released
}

// By yields the lines that were said under a name, or one that looks like it.
func (c Log) By(name string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, line := range c {
			if words.Skeleton(line.From.Name) == words.Skeleton(name) && !yield(line) {
				return
			}
		}
	}
}
