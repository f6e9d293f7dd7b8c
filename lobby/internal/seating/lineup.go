package seating

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
)

// What a table remembers. Past the last two, the oldest is forgotten.
const (
	maxQueue        = 30
	maxScores       = 64
	maxPartnerships = 200
)

// Rotation says who makes way for the queue after each match.
type Rotation string

// The rotations.
const (
	NotChosen    Rotation = "" // see Table.Rotates
	RotateNone   Rotation = "none"
	RotateLosers Rotation = "losers"
	RotateAll    Rotation = "all"
)

// Rotates returns the rotation in force. The default is RotateAll, because only that gets everybody a seat whatever
// the results. It is RotateNone at a daily table, and where the server has paired strangers.
func (t *Table) Rotates() Rotation {
	switch {
	case t.Rotation != NotChosen:
		return t.Rotation
	case t.Host == 0 || t.Clock.Daily():
		return RotateNone
	}
	return RotateAll
}

// SeatForQueue returns the seat that the first in the queue gets between matches, or NoSeat. If no seat is open and
// the table rotates, it is a computer player's seat.
func (t *Table) SeatForQueue() engine.Seat {
	if t.Open() != 0 || t.Rotates() == RotateNone {
		return t.Open().First()
	}
	return t.Where(func(c *Chair) bool { return c.Computer != 0 }).First()
}

// Lineup is what lets more people share a table than it has seats. Its lists
// are never changed, only replaced.
type Lineup struct {
	Queue        []person.ID    // spectators who wait for a seat, first in line first
	Rotation     Rotation       // as the host has chosen it
	NewPartners  bool           // in pairs, the teams are made anew after each match
	Scores       []Score        // in the order of their latest match
	Partnerships [][2]person.ID // of the latest matches, oldest first
}

// Score is how somebody has done at a table, in whichever seats.
type Score struct {
	Player       person.ID
	Wins, Played int
}

func (l *Lineup) score(id person.ID) Score {
	if i := slices.IndexFunc(l.Scores, func(s Score) bool { return s.Player == id }); i >= 0 {
		return l.Scores[i]
	}
	return Score{Player: id}
}

// countMatch adds a match that was won or drawn to the scores and the partnerships.
func (t *Table) countMatch() {
	for seat := range t.People().All() {
		c := &t.Chairs[seat]
		c.InARow++
		score := Score{Player: c.Player, Wins: c.Wins, Played: max(t.score(c.Player).Played+1, c.Wins)}
		others := slices.DeleteFunc(slices.Clone(t.Scores), func(s Score) bool { return s.Player == c.Player })
		t.Scores = latest(append(others, score), maxScores)
	}
	if t.Mode == engine.Pairs {
		t.Partnerships = latest(append(slices.Clip(t.Partnerships), t.teams()...), maxPartnerships)
	}
}

// Uncount takes a match that was voided out of a player's score.
func (t *Table) Uncount(id person.ID, won bool) {
	if seat := t.Where(func(c *Chair) bool { return id != 0 && (c.Player == id || c.KeptFor == id) }).First(); seat != engine.NoSeat && won {
		t.Chairs[seat].Wins = max(t.Chairs[seat].Wins-1, 0)
	}
	t.Scores = slices.Clone(t.Scores)
	for i := range t.Scores {
		if s := &t.Scores[i]; s.Player == id {
			if won {
				s.Wins = max(s.Wins-1, 0)
			}
			s.Played = max(s.Played-1, s.Wins) // the score does not say which matches it has counted
		}
	}
}

// UncountComputer does the same for a computer player, whose score goes with its chair.
func (t *Table) UncountComputer(seat engine.Seat, won bool) {
	if c := &t.Chairs[seat]; c.Computer != 0 && won {
		c.Wins = max(c.Wins-1, 0)
	}
}

func latest[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

func (t *Table) teams() (teams [][2]person.ID) {
	for _, seat := range []engine.Seat{engine.Red, engine.Blue} {
		if a, b := t.Chairs[seat].Player, t.Chairs[seat+2].Player; a != 0 && b != 0 {
			teams = append(teams, [2]person.ID{min(a, b), max(a, b)})
		}
	}
	return teams
}

// Enqueue puts a spectator at the end of the queue, unless they are in it.
func (l *Lineup) Enqueue(id person.ID) error {
	switch {
	case slices.Contains(l.Queue, id):
	case len(l.Queue) >= maxQueue:
		return refuse.ListFull.About(strconv.Itoa(maxQueue))
	default:
		l.Queue = append(slices.Clip(l.Queue), id)
	}
	return nil
}

// Dequeue takes somebody out of the queue.
func (l *Lineup) Dequeue(id person.ID) {
	if slices.Contains(l.Queue, id) {
		l.Queue = lists.Without(l.Queue, id)
	}
}

// Stand empties the chair of somebody who stays to watch. A host stays host.
func (t *Table) Stand(seat engine.Seat) {
	host := t.Host
	t.Vacate(seat)
	t.Host = host
}

// MakeWay frees seats after a match for so many who wait, and puts their players
// at the end of the queue. Computer players go first, then whoever the rotation
// names and has sat the longest. Among equals the losers go, so that partners who stay together leave together.
func (t *Table) MakeWay(waiting int, losers engine.Seats) {
	var leaving []engine.Seat
	first := losers
	if t.NewPartners { // the order of the seats gives every partnership its turn
		first = 0
	}
	for _, seat := range slices.Concat(slices.Collect((first &^ t.Free()).All()), slices.Collect((t.Mode.Seats() &^ first &^ t.Free()).All())) {
		if t.Rotates() == RotateAll || t.Rotates() == RotateLosers && (losers.Has(seat) || t.Chairs[seat].Computer != 0) {
			leaving = append(leaving, seat)
		}
	}
	slices.SortStableFunc(leaving, func(a, b engine.Seat) int {
		x, y := &t.Chairs[a], &t.Chairs[b]
		return cmp.Or(int(y.Computer)-int(x.Computer), y.InARow-x.InARow, t.score(y.Player).Played-t.score(x.Player).Played)
	})
	for _, seat := range leaving[:min(len(leaving), max(0, waiting-t.Open().Len()))] {
		if id := t.Chairs[seat].Player; id != 0 {
			t.Queue = append(slices.Clip(t.Queue), id)
		}
		t.Stand(seat)
	}
}

// MixPartners chooses, of the three ways to make teams of the four, the one whose
// partners have been together the least, and then the longest ago.
func (t *Table) MixPartners() {
	if t.Mode != engine.Pairs || t.Free() != 0 {
		return
	}
	repetition := func(table Table) (cost int) {
		for age, together := range t.Partnerships {
			if slices.Contains(table.teams(), together) {
				cost += maxPartnerships*maxPartnerships + age
			}
		}
		return cost
	}
	second := *t
	second.turnChairs()
	third := second
	third.turnChairs()
	t.Chairs = slices.MinFunc([]Table{*t, second, third}, func(a, b Table) int { return repetition(a) - repetition(b) }).Chairs
}

// SetTerms changes the mode and the clock between matches. People
// whose seats have gone take free ones, then those of computer players, and else
// the front of the queue. Everybody is asked again.
func (t *Table) SetTerms(mode engine.Mode, clock terms.Clock) {
	before := *t
	t.Mode, t.Clock, t.Dispute, t.Chairs = mode, clock, nil, [engine.MaxSeats]Chair{}
	for seat := range (mode.Seats() &^ before.Free()).All() {
		t.Chairs[seat] = before.Chairs[seat]
	}
	var standing []person.ID
	for seat := range (before.People() &^ mode.Seats()).All() {
		if to := cmp.Or(t.Free(), mode.Seats()&^t.People()).First(); to != engine.NoSeat {
			t.Chairs[to] = before.Chairs[seat]
		} else {
			standing = append(standing, before.Chairs[seat].Player)
		}
	}
	t.Queue = append(standing, t.Queue...)
	t.askAgain()
}
