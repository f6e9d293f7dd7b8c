package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
)

// Begin starts the tournament now. Computer players make up the numbers if the
// organiser asked for them, and in a Swiss those who entered alone get partners.
func (t *Tournament) Begin(now uptime.Moment, lookUp LookUpPeople) (Change, error) {
	switch {
	case !t.State.Open():
		return Change{}, refuse.TournamentOver
	case t.State == Running:
		return Change{}, refuse.TournamentBegun
	case !t.hasEnoughEntrants():
		return Change{}, refuse.TooFewEntrants.About(strconv.Itoa(t.Mode.Seats().Len()))
	}
	return t.begin(now, lookUp), nil
}

// Cancel calls the tournament off.
func (t *Tournament) Cancel(now time.Time) (Change, error) {
	if !t.State.Open() {
		return Change{}, refuse.TournamentOver
	}
	return t.end(Cancelled, now), nil
}

// NextInSeries returns the header of the next tournament of a series, without a code, or nil. It is
// due when the change starts this one, or cancels it for too few entrants. So cancelling a waiting
// tournament by hand ends its series.
func (t *Tournament) NextInSeries(c Change, now time.Time) *Header {
	started := t.State == Waiting && c.Header != nil && (c.Header.State == Running || c.Header.TooFew)
	if t.Repeat.Days == 0 || !started {
		return nil
	}
	next := Header{Options: t.Options, Organiser: t.Organiser, State: Waiting, Created: now}
	next.Starts = t.Repeat.After(t.Starts, later(now, t.Starts).In(now.Location()))
	return &next
}

func (t *Tournament) end(state State, at time.Time) Change {
	h := t.Header
	h.State, h.Ends = state, at
	return Change{Header: &h}
}

func (t *Tournament) cancelForTooFew(at time.Time) Change {
	c := t.end(Cancelled, at)
	c.Header.TooFew = true
	return c
}

// hasEnoughEntrants reports whether a person has entered, and there are enough players to fill a match.
func (t *Tournament) hasEnoughEntrants() bool {
	active := t.active()
	return hasPerson(active) && (t.Bots != 0 || headcount(active) >= t.Mode.Seats().Len())
}

func hasPerson(entrants []Entrant) bool {
	return slices.ContainsFunc(entrants, func(e Entrant) bool { return !e.Computer() })
}

func headcount(entrants []Entrant) (n int) {
	for _, e := range entrants {
		n += len(e.Players)
	}
	return n
}

func (t *Tournament) begin(at uptime.Moment, lookUp LookUpPeople) Change {
	h, seats := t.Header, t.Mode.Seats().Len()
	h.State, h.Starts = Running, at.Now
	c := Change{Header: &h}
	if t.Format == Arena {
		h.Ends, h.Deadline = at.Now.Add(t.Length), at.Uptime.Add(t.Length)
		if t.Bots != 0 {
			c.Entrants = t.newComputers(t.Bots, seats-1)
		}
		return c
	}
	players := headcount(t.active())
	switch {
	case t.Bots != 0:
		c.Entrants = t.newComputers(t.Bots, (seats-players%seats)%seats)
	case !t.Rated && seats == 4 && players%2 == 1:
		c.Entrants = t.newComputers(bot.Normal, 1)
	}
	t.partnerUp(&c, lookUp)
	sides := len(t.With(c).active())
	h.Schedule = pairing.NeedsSchedule(sides, t.Rounds)
	if h.Schedule {
		h.Rounds = min(t.Rounds, pairing.ScheduleLength(sides))
	}
	return c
}

// partnerUp makes pairs of those who are alone, the change's new computer players
// among them. Of an odd number, the last to enter is dropped. So are two who have a block, if there is no other way.
func (t *Tournament) partnerUp(c *Change, lookUp LookUpPeople) {
	all := slices.Concat(t.active(), c.Entrants)
	alone := slices.DeleteFunc(slices.Clone(all), func(e Entrant) bool { return !t.alone(e) })
	if len(alone) == 0 {
		return
	}
	byNumber := map[pairing.Entrant]Entrant{}
	for _, e := range alone {
		byNumber[e.Number] = e
		if e.Number < t.nextNumber() {
			c.Dropped = append(c.Dropped, e.Number)
		}
	}
	alone = alone[:len(alone)&^1]
	slices.SortStableFunc(alone, strongerFirst)
	avoids, field := t.avoidance(lookUp()), make([]pairing.Contender, len(alone))
	for i, e := range alone {
		field[i] = pairing.Contender{Entrant: e.Number, Avoids: avoids(e)}
	}
	c.Entrants = nil
	for _, two := range pairing.Partners(field) {
		if slices.Contains(avoids(byNumber[two[0]]), two[1]) || slices.Contains(avoids(byNumber[two[1]]), two[0]) {
			continue
		}
		pair := byNumber[min(two[0], two[1])]
		pair.Players = slices.Concat(pair.Players, byNumber[max(two[0], two[1])].Players)
		c.Entrants = append(c.Entrants, pair)
	}
}

func strongerFirst(a, b Entrant) int {
	return cmp.Or(b.rating()-a.rating(), cmp.Compare(a.Number, b.Number))
}
