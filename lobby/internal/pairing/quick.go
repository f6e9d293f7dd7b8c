// Package pairing decides who plays whom. It is pure functions of plain values.
package pairing

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
)

// How far apart two ratings may be, in points. One win from the start is worth about 160.
const (
	firstReach     = 350
	reachPerSecond = 100
)

// Seek is one player, or a pair, waiting for quick pairing.
type Seek struct {
	Players []person.ID
	Avoids  []person.ID // whom they will not be seated with
	Points  int
	Since   time.Time

	Bot         bool          // one of them is
	RefusesBots bool          // one of them is a person who has not agreed to meet bots
	Wait        time.Duration // until they may meet anybody, after aborts

	Mode     engine.Mode
	Clock    terms.Clock
	AnyClock bool // Clock is only for meeting another such seek
}

// Next returns a group of seeks that fills a table, in any mode and clock, or nil. The seeks are given oldest first.
func Next(seeks []*Seek, now time.Time) []*Seek {
	seeks = slices.DeleteFunc(slices.Clone(seeks), func(k *Seek) bool { return k.Wait > 0 }) // they can meet nobody yet, and trying them is slow
	var tried []*Seek
	for _, kind := range seeks {
		if slices.ContainsFunc(tried, func(k *Seek) bool { return k.Mode == kind.Mode && k.Clock == kind.Clock }) {
			continue
		}
		tried = append(tried, kind)
		if group := Group(kind.Mode, Alike(kind, seeks), now); group != nil {
			return group
		}
	}
	return nil
}

// Alike returns the seeks that would play with this one's mode and clock.
func Alike(kind *Seek, seeks []*Seek) []*Seek {
	return slices.DeleteFunc(slices.Clone(seeks), func(k *Seek) bool { return k.Mode != kind.Mode || k.Clock != kind.Clock && !k.AnyClock })
}

// ClockOf returns the clock that a group plays with.
func ClockOf(group []*Seek) terms.Clock {
	return group[max(0, slices.IndexFunc(group, func(k *Seek) bool { return !k.AnyClock }))].Clock
}

// Group returns seeks that fill a table, favouring whoever has waited longest,
// or nil. The seeks come oldest first.
func Group(mode engine.Mode, seeks []*Seek, now time.Time) []*Seek {
	for _, first := range seeks {
		inReach := slices.DeleteFunc(slices.Clone(seeks), func(other *Seek) bool {
			waited := max(now.Sub(first.Since), now.Sub(other.Since))
			return first.gap(other) > firstReach+int(waited.Seconds()*reachPerSecond)
		})
		if group := Fill(mode, first, inReach); Headcount(group) == mode.Seats().Len() {
			return group
		}
	}
	return nil
}

// Fill joins to first as many seeks as fit a table: pairs before people alone,
// so that the seats come out even, and then the closest in rating.
func Fill(mode engine.Mode, first *Seek, others []*Seek) []*Seek {
	others = slices.Clone(others)
	slices.SortStableFunc(others, func(a, b *Seek) int {
		return cmp.Or(len(b.Players)-len(a.Players), first.gap(a)-first.gap(b))
	})
	group := []*Seek{first}
	for _, k := range others {
		if k != first && Headcount(group)+len(k.Players) <= mode.Seats().Len() && !slices.ContainsFunc(group, k.ConflictsWith) {
			group = append(group, k)
		}
	}
	return group
}

// Seats puts a pair opposite each other. Of people alone in pairs, the strongest
// gets the weakest for a partner.
func Seats(mode engine.Mode, group []*Seek) (seats [engine.MaxSeats]person.ID) {
	order := []engine.Seat{engine.Red, engine.Blue, engine.Yellow, engine.Green}
	if mode == engine.Pairs {
		group = slices.Clone(group)
		slices.SortStableFunc(group, func(a, b *Seek) int { return cmp.Or(len(b.Players)-len(a.Players), b.Points-a.Points) })
		order = []engine.Seat{engine.Red, engine.Blue, engine.Green, engine.Yellow}
		if len(group[0].Players) == 2 {
			order = []engine.Seat{engine.Red, engine.Yellow, engine.Blue, engine.Green}
		}
	}
	for _, k := range group {
		for _, id := range k.Players {
			seats[order[0]], order = id, order[1:]
		}
	}
	return seats
}

// ConflictsWith reports whether either seek refuses to meet the other now.
func (k *Seek) ConflictsWith(other *Seek) bool { return k.avoids(other) || other.avoids(k) }

// MeetsBots reports whether a person has agreed, in their settings, to be paired with bots.
func MeetsBots(settings map[string]string) bool {
	return strings.EqualFold(settings["bots"], "on") || strings.EqualFold(settings["bots"], "yes")
}

func (k *Seek) avoids(other *Seek) bool {
	return k.Wait > 0 || k.RefusesBots && other.Bot ||
		slices.ContainsFunc(other.Players, func(id person.ID) bool { return slices.Contains(k.Avoids, id) })
}

func (k *Seek) gap(other *Seek) int { return abs(k.Points - other.Points) }

// Headcount counts the people in some seeks.
func Headcount(seeks []*Seek) (n int) {
	for _, k := range seeks {
		n += len(k.Players)
	}
	return n
}
