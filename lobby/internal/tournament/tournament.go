// Package tournament holds the rules of arenas and Swiss tournaments. It has no
// I/O, lock or clock: a method returns a Change, for the caller to store.
package tournament

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// State is the stage that a tournament is in.
type State string

// The states.
const (
	Waiting   State = "waiting"
	Running   State = "running"
	Over      State = "over"
	Cancelled State = "cancelled"
)

// Open reports whether the tournament has yet to end.
func (s State) Open() bool { return s == Waiting || s == Running }

// Header is a tournament without its entrants and games.
type Header struct {
	Options
	Code      string
	Organiser Player
	State     State
	Created   time.Time
	Ends      time.Time   // when it ended, or the time of day of a running arena's Deadline; it is only shown
	Deadline  uptime.Time // when an arena's time is up
	Schedule  bool        // a Swiss that plays a round robin
	TooFew    bool        // is why it was cancelled

	TitleKnownSince time.Time // when the title was set, or the tournament came into memory; it is not stored
}

// Player is a person, or a computer player.
type Player struct {
	ID       person.ID
	Name     string // empty once the account is deleted
	Token    string // a guest's, hashed
	Computer bot.Level
	Rating   int  // on entering
	Withdrew bool // or has left the pair, so that only they or their present partner can enter them again
}

// Deleted reports whether the player's account is gone.
func (p Player) Deleted() bool { return p.ID == 0 && p.Computer == 0 }

// Status says whether an entrant is paired.
type Status string

// The statuses.
const (
	Active  Status = "active"
	Paused  Status = "paused" // by withdrawing, or by a forfeit
	Removed Status = "removed"
)

// Entrant is whoever scores together: one player, or a pair.
type Entrant struct {
	Number  pairing.Entrant
	Players []Player
	Status  Status
	Since   uptime.Time // when they entered, or came back
	Banned  bool        // one of its players is
}

// HasPlace reports whether the entrant is in the standings.
func (e Entrant) HasPlace() bool { return e.Status != Removed && !e.Banned }

// Computer reports whether no person plays for the entrant.
func (e Entrant) Computer() bool {
	return !slices.ContainsFunc(e.Players, func(p Player) bool { return p.Computer == 0 })
}

// Has reports whether a person plays for the entrant.
func (e Entrant) Has(id person.ID) bool {
	return id != 0 && slices.ContainsFunc(e.Players, func(p Player) bool { return p.ID == id })
}

func (e Entrant) rating() (sum int) {
	for _, p := range e.Players {
		sum += p.Rating
	}
	return sum
}

// Tournament is all that is stored of a tournament. Everything else is worked out from it. A value is never changed,
// so any goroutine may read it.
type Tournament struct {
	Header
	Entrants []Entrant // by number
	Games    []Game    // numbered from 1
}

// Change is what one transaction does to a tournament.
type Change struct {
	Header   *Header
	Dropped  []pairing.Entrant // who never played
	Entrants []Entrant         // new or changed
	Games    []Game            // new or changed
}

// Empty reports whether there is nothing to store.
func (c Change) Empty() bool {
	return c.Header == nil && len(c.Dropped)+len(c.Entrants)+len(c.Games) == 0
}

// With returns the tournament as a change leaves it.
func (t *Tournament) With(c Change) *Tournament {
	next := &Tournament{Header: t.Header, Entrants: slices.Clone(t.Entrants), Games: t.Games}
	if len(c.Games) > 0 {
		next.Games = slices.Clone(t.Games)
	}
	next.apply(c)
	return next
}

func (t *Tournament) apply(c Change) {
	if c.Header != nil {
		t.Header = *c.Header
	}
	t.Entrants = slices.DeleteFunc(t.Entrants, func(e Entrant) bool { return slices.Contains(c.Dropped, e.Number) })
	for _, e := range c.Entrants {
		if i, found := t.find(e.Number); found {
			t.Entrants[i] = e
		} else {
			t.Entrants = slices.Insert(t.Entrants, i, e)
		}
	}
	for _, g := range c.Games {
		if g.Number > len(t.Games) {
			t.Games = append(t.Games, g)
		} else {
			t.Games[g.Number-1] = g
		}
	}
}

func (t *Tournament) find(number pairing.Entrant) (index int, found bool) {
	return slices.BinarySearchFunc(t.Entrants, number, func(e Entrant, n pairing.Entrant) int { return cmp.Compare(e.Number, n) })
}

// Entrant returns the entrant with a number that a game names.
func (t *Tournament) Entrant(number pairing.Entrant) Entrant {
	i, _ := t.find(number)
	return t.Entrants[i]
}

// EntrantOf returns the entrant that a person plays for.
func (t *Tournament) EntrantOf(id person.ID) (Entrant, bool) {
	for _, e := range t.Entrants {
		if e.Has(id) {
			return e, true
		}
	}
	return Entrant{}, false
}

// Round is the number of a Swiss's latest round, and zero for an arena.
func (t *Tournament) Round() int {
	if len(t.Games) == 0 {
		return 0
	}
	return t.Games[len(t.Games)-1].Round
}

// Unfinished returns the games that have no result yet.
func (t *Tournament) Unfinished() (games []Game) {
	for _, g := range t.Games {
		if g.Outcome == Unfinished {
			games = append(games, g)
		}
	}
	return games
}

// RoundGoesOn reports whether a Swiss has to wait for a game. It does not wait for a game whose
// players have all been removed or banned.
func (t *Tournament) RoundGoesOn() bool {
	hasPlace := func(number pairing.Entrant) bool { return t.Entrant(number).HasPlace() }
	return slices.ContainsFunc(t.Games, func(g Game) bool {
		return g.Outcome == Unfinished && slices.ContainsFunc(slices.Concat(g.Sides[0], g.Sides[1]), hasPlace)
	})
}

// TimeIsUp reports whether a result would come too late for the standings.
func (t *Tournament) TimeIsUp(now uptime.Time) bool {
	return !t.State.Open() || t.Deadline.Reached(now)
}

// Done reports whether nothing about the tournament is left to happen.
func (t *Tournament) Done() bool { return !t.State.Open() && len(t.Unfinished()) == 0 }

func (t *Tournament) active() []Entrant {
	return slices.DeleteFunc(slices.Clone(t.Entrants), func(e Entrant) bool { return e.Status != Active || e.Banned })
}

// alone reports whether the entrant needs a partner.
func (t *Tournament) alone(e Entrant) bool { return t.Mode == engine.Pairs && len(e.Players) == 1 }

func (t *Tournament) nextNumber() pairing.Entrant {
	if len(t.Entrants) == 0 {
		return 1
	}
	return t.Entrants[len(t.Entrants)-1].Number + 1
}

// SameField reports whether two states of a tournament differ only in results. Then
// what Next decided for one holds for the other too.
func (t *Tournament) SameField(other *Tournament) bool {
	return t.Header == other.Header && len(t.Games) == len(other.Games) && slices.EqualFunc(t.Entrants, other.Entrants, func(a, b Entrant) bool {
		return a.Number == b.Number && a.Status == b.Status && slices.Equal(a.Players, b.Players)
	})
}

// HasEntrant reports whether a person has entered, and has not been removed.
func (t *Tournament) HasEntrant(id person.ID) bool {
	e, entered := t.EntrantOf(id)
	return entered && e.Status != Removed
}
