package tournament

import (
	"maps"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/uptime"
)

// Outcome is how a game ended. The first side has red.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = ""
	FirstWon   Outcome = "first"
	SecondWon  Outcome = "second"
	Drawn      Outcome = "draw"
	DrawnEarly Outcome = "early_draw" // by agreement, before any clash
	NobodyWon  Outcome = "nobody"     // both sides forfeited, or the match does not count
	Bye        Outcome = "bye"
)

// Game is one pairing: a match, a forfeit before its match could start, or a bye.
type Game struct {
	Number  int
	Round   int // of a Swiss
	Sides   pairing.Table
	Match   string // its code, once it has started
	Paired  time.Time
	Ended   uptime.Time
	Outcome Outcome
	Absent  []pairing.Entrant // who forfeited
	Late    bool              // it ended after the tournament, and counts only for ratings
	Void    bool              // by an admin
}

// Counts reports whether the game has a result for the standings.
func (g Game) Counts() bool { return g.Outcome != Unfinished && !g.Late && !g.Void }

// Winners returns the side that won, if one did.
func (g Game) Winners() []pairing.Entrant {
	switch g.Outcome {
	case FirstWon:
		return g.Sides[0]
	case SecondWon:
		return g.Sides[1]
	}
	return nil
}

// Has reports whether an entrant plays in the game.
func (g Game) Has(e pairing.Entrant) bool {
	return slices.Contains(g.Sides[0], e) || slices.Contains(g.Sides[1], e)
}

// Chair is who has a seat in a game, and for which entrant.
type Chair struct {
	Player
	Entrant pairing.Entrant
}

// Chairs returns a game's players, by seat. Partners sit opposite each other.
func (t *Tournament) Chairs(g Game) []Chair {
	chairs := make([]Chair, t.Mode.Seats().Len())
	for seat, side := range g.Sides {
		for _, number := range side {
			for _, p := range t.Entrant(number).Players {
				chairs[seat], seat = Chair{p, number}, seat+2
			}
		}
	}
	return chairs
}

// SeatsOf returns the seats of those players of a game who pass the test.
func (t *Tournament) SeatsOf(g Game, test func(Chair) bool) (seats engine.Seats) {
	for seat, chair := range t.Chairs(g) {
		if test(chair) {
			seats = seats.With(engine.Seat(seat))
		}
	}
	return seats
}

// Result is how a game's match ended.
type Result struct {
	Result  engine.Result
	Winners engine.Seats
	Early   bool         // a draw was agreed before any clash
	Absent  engine.Seats // aborted it, or did not come
}

// Finish records results, by the numbers of their games, and each only once.
// Whoever forfeited is paused.
func (t *Tournament) Finish(results map[int]Result, now uptime.Time) (c Change) {
	for _, number := range slices.Sorted(maps.Keys(results)) {
		if g := t.Games[number-1]; g.Outcome == Unfinished {
			t.finish(&c, g, results[number], now)
		}
	}
	return c
}

func (t *Tournament) finish(c *Change, g Game, r Result, now uptime.Time) {
	chairs := t.Chairs(g)
	for seat := range r.Absent.All() {
		if e := t.Entrant(chairs[seat].Entrant); !slices.Contains(g.Absent, e.Number) {
			g.Absent = append(g.Absent, e.Number)
			if e.Status == Active && t.State.Open() {
				e.Status = Paused
				c.Entrants = append(c.Entrants, e)
			}
		}
	}
	g.Outcome, g.Ended, g.Late = r.outcome(t.Mode), now, t.TimeIsUp(now)
	c.Games = append(c.Games, g)
}

func (r Result) outcome(mode engine.Mode) Outcome {
	first, second := mode.Side(engine.Red), mode.Side(engine.Blue)
	switch {
	case r.Result == engine.Drawn && r.Early:
		return DrawnEarly
	case r.Result == engine.Drawn:
		return Drawn
	case r.Result == engine.Won && r.Winners&first != 0:
		return FirstWon
	case r.Result == engine.Won:
		return SecondWon
	case r.Absent != 0 && r.Absent&first == 0:
		return FirstWon
	case r.Absent != 0 && r.Absent&second == 0:
		return SecondWon
	}
	return NobodyWon
}

// Void marks the finished games that pass a test, so that they score nothing. A bye is never voided.
func (t *Tournament) Void(test func(Game) bool) (c Change) {
	for _, g := range t.Games {
		if g.Outcome != Unfinished && g.Outcome != NobodyWon && g.Outcome != Bye && !g.Void && test(g) {
			g.Void = true
			c.Games = append(c.Games, g)
		}
	}
	return c
}
