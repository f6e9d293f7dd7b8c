package tournament

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

const (
	// retryPairingEvery is how often an arena looks again at those whom it could not pair.
	retryPairingEvery = time.Second
	// LongestWait is how long a tournament without a start time waits for "begin". Then it is cancelled.
	LongestWait = 30 * 24 * time.Hour
	// rereadClockEvery is how often a waiting tournament looks at the wall clock, which the host may have set.
	rereadClockEvery = time.Hour
)

// Presence is whether a person could sit down to a live match.
type Presence uint8

// The presences.
const (
	Offline Presence = iota
	Busy             // in another match
	Free
)

// Person is what the lobby knows of a player just now.
type Person struct {
	Presence Presence
	Blocks   []person.ID
}

// People are those who play in a tournament. Whoever is missing is offline.
type People map[person.ID]Person

// LookUpPeople returns the tournament's People. It is called only when there is somebody to pair.
type LookUpPeople func() People

// Next returns the change that is due: to begin, to pair or to end. If there is none, it returns when to ask again.
// That is zero if nothing can become due until the tournament changes.
func (t *Tournament) Next(now uptime.Moment, lookUp LookUpPeople) (c Change, again uptime.Time) {
	switch {
	case t.State == Waiting:
		return t.nextStart(now, lookUp)
	case t.State == Running && t.Format == Arena:
		return t.nextArenaGames(now, lookUp)
	case t.State == Running:
		return t.nextRound(now, lookUp)
	}
	return c, again
}

func (t *Tournament) nextStart(at uptime.Moment, lookUp LookUpPeople) (c Change, again uptime.Time) {
	now := at.Now
	waitFor := func(moment time.Time) uptime.Time { return at.Uptime.Add(min(moment.Sub(now), rereadClockEvery)) }
	switch expiry := t.Created.Add(LongestWait); {
	case t.Starts.IsZero() && now.Before(expiry) && !t.Organiser.Deleted():
		return c, waitFor(expiry)
	case t.Starts.IsZero():
		return t.end(Cancelled, now), again
	case now.Before(t.Starts):
		return c, waitFor(t.Starts)
	case t.Format == Swiss && !t.hasEnoughEntrants(): // an arena starts anyway, as people may come late
		return t.cancelForTooFew(now), again
	}
	return t.begin(at, lookUp), again
}

// NextRound returns when a Swiss that rests between two rounds goes on, and else never.
func (t *Tournament) NextRound() (due uptime.Time) {
	if t.Format != Swiss || t.State != Running || t.Round() >= t.Rounds || t.RoundGoesOn() {
		return due
	}
	for _, g := range t.Games {
		if g.Outcome != Unfinished && g.Round == t.Round() {
			due = max(due, g.Ended.Add(t.Pause))
		}
	}
	return due
}

func (t *Tournament) nextRound(now uptime.Moment, lookUp LookUpPeople) (c Change, again uptime.Time) {
	round, due := t.Round(), t.NextRound()
	switch active := t.active(); {
	case t.RoundGoesOn():
		return c, again
	case now.Uptime < due:
		return c, due
	case round >= t.Rounds || len(active) < 2 || !hasPerson(active):
		return t.end(Over, now.Now), again
	}
	rows := slices.DeleteFunc(t.Standings(), func(r Row) bool { return r.Status != Active })
	slices.SortFunc(rows, func(a, b Row) int { return strongerFirst(a.Entrant, b.Entrant) })
	avoids, field := t.avoidance(lookUp()), make([]pairing.Contender, len(rows))
	for i, r := range rows {
		field[i] = pairing.Contender{Entrant: r.Number, HalfPoints: int(2 * r.Points), Met: r.met(), Avoids: avoids(r.Entrant)}
	}
	if t.Schedule {
		return t.newGames(pairing.RoundRobin(field), round+1, now), again
	}
	return t.newGames(pairing.Swiss(field), round+1, now), again
}

func (r *Row) met() (opponents []pairing.Entrant) {
	for _, g := range r.games {
		if _, others := g.sidesOf(r.Number); len(others) > 0 {
			opponents = append(opponents, others[0])
		} else {
			opponents = append(opponents, pairing.Bye)
		}
	}
	return opponents
}

func (t *Tournament) nextArenaGames(at uptime.Moment, lookUp LookUpPeople) (c Change, again uptime.Time) {
	now := at.Uptime
	switch ends := at.Now.Add(t.Deadline.Sub(now)); {
	case now < t.Deadline && ends.Sub(t.Ends).Abs() > time.Second: // the server was down, or its clock was set
		h := t.Header
		h.Ends = ends
		return Change{Header: &h}, again
	case now < t.Deadline:
	case len(t.Games) == 0 && !t.hasEnoughEntrants():
		return t.cancelForTooFew(ends), again
	default:
		return t.end(Over, ends), again
	}
	var waiting []pairing.Waiter
	people, missed := lookUp(), 0
	avoids, othersBusy, again := t.avoidance(people), false, t.Deadline
	for place, r := range t.Standings() {
		switch rested := t.Rested(&r); {
		case r.Status != Active:
		case r.Playing != 0:
			othersBusy = true
		case people.presence(r.Entrant) != Free:
			missed++
		case now < rested:
			othersBusy, again = true, min(again, rested)
		default:
			waiter := r.waiter()
			waiter.Place, waiter.Alone, waiter.Waited, waiter.Avoids = place, t.alone(r.Entrant), now.Sub(rested), avoids(r.Entrant)
			waiting = append(waiting, waiter)
		}
	}
	if len(waiting)+missed > 1 {
		again = min(again, now.Add(retryPairingEvery))
	}
	return t.newGames(pairing.Arena(waiting, othersBusy), 0, at), again
}

// Rested returns from when an entrant of an arena may be paired.
func (t *Tournament) Rested(r *Row) uptime.Time {
	since := max(t.Deadline.Add(-t.Length), r.Since)
	if len(r.games) == 0 {
		return since
	}
	return max(since, r.games[len(r.games)-1].Ended.Add(t.Pause))
}

func (r *Row) waiter() pairing.Waiter {
	w := pairing.Waiter{Entrant: r.Number, Computer: r.Computer()}
	for _, g := range r.games {
		var own []pairing.Entrant
		own, w.Opponents = g.sidesOf(r.Number)
		for _, partner := range own {
			if partner != r.Number {
				w.Partners = append(w.Partners, partner)
			}
		}
	}
	return w
}

// presence is that of the entrant's least present player.
func (people People) presence(e Entrant) Presence {
	least := Free
	for _, p := range e.Players {
		if p.Computer == 0 {
			least = min(least, people[p.ID].Presence)
		}
	}
	return least
}

// avoidance returns a function that lists the entrants whom one has blocked.
func (t *Tournament) avoidance(people People) func(Entrant) []pairing.Entrant {
	numbers := map[person.ID]pairing.Entrant{}
	for _, e := range t.Entrants {
		for _, p := range e.Players {
			numbers[p.ID] = e.Number
		}
	}
	return func(e Entrant) (avoided []pairing.Entrant) {
		for _, p := range e.Players {
			for _, id := range people[p.ID].Blocks {
				if number, entered := numbers[id]; entered {
					avoided = append(avoided, number)
				}
			}
		}
		return avoided
	}
}

func (t *Tournament) newGames(tables []pairing.Table, round int, now uptime.Moment) (c Change) {
	for i, table := range tables {
		g := Game{Number: len(t.Games) + i + 1, Round: round, Sides: table, Paired: now.Now}
		if len(table[1]) == 0 {
			g.Outcome, g.Ended = Bye, now.Uptime
		}
		c.Games = append(c.Games, g)
	}
	return c
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
