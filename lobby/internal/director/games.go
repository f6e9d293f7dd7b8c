package director

import (
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
)

const (
	noShowAfter = time.Minute
	retryStart  = time.Second // while a game's players are busy
	// A move elsewhere waits for the commit that these share. With fewer, a round would take long on a slow disk.
	startsAtOnce = 4
)

// ErrNotFree says that a live match has to wait for one of its players.
var ErrNotFree = errors.New("a player cannot be seated yet")

// seatGames starts the matches that have none, forfeits whoever has not come in
// time, and returns when to look again.
func (d *Director) seatGames() (again time.Time, err error) {
	clock, t := d.registry.Store.Uptime, d.tournament
	forfeits := map[int]tournament.Result{}
	var unstarted []tournament.Game
	for _, g := range t.Unfinished() {
		if _, known := d.noShowAt[g.Number]; !known {
			d.noShowAt[g.Number] = max(clock.Now().Add(noShowAfter), d.graceUntil)
		}
		absent := t.SeatsOf(g, func(c tournament.Chair) bool { return g.Match == "" && d.neverComes(c) })
		if deadline := d.noShowAt[g.Number]; t.Clock.Daily() || absent != 0 {
			d.noShowAt[g.Number] = 0
		} else if !deadline.Reached(clock.Now()) {
			again = earliest(again, clock.Wall(deadline))
		} else if absent = d.noShows(g); absent == 0 && g.Match != "" {
			d.noShowAt[g.Number] = 0
		}
		switch {
		case absent != 0 || g.Match == "" && !t.State.Open():
			forfeits[g.Number] = tournament.Result{Result: engine.Aborted, Absent: absent, At: time.Now()}
		case g.Match == "":
			unstarted = append(unstarted, g)
		}
	}
	if err := d.save(t.Finish(forfeits)); err != nil {
		return again, err
	}
	waiting, err := d.startMatches(unstarted)
	switch {
	case len(forfeits) > 0: // the round may be over
		again = time.Now()
	case waiting:
		again = earliest(again, time.Now().Add(retryStart))
	}
	return again, err
}

// neverComes reports whether a match is not worth starting for this player. A ban
// withdraws its account, but that may not have been stored, and a daily match would wait for days.
func (d *Director) neverComes(c tournament.Chair) bool {
	return c.Deleted() || d.tournament.Clock.Daily() && d.registry.Sanctions.Check(store.Ban, account.Subject{ID: c.ID}) != nil
}

// startMatches reports whether some have to wait for their players.
func (d *Director) startMatches(games []tournament.Game) (waiting bool, err error) {
	var starts errgroup.Group
	starts.SetLimit(startsAtOnce)
	outdated := make([]bool, len(games))
	for i := range games {
		var code string
		if code, err = d.registry.NewCode(); err != nil { // one at a time, as side by side they would take every core
			break
		}
		starts.Go(func() (err error) {
			defer d.registry.Work.Survive(&err)
			if err = d.startMatch(games[i], code); err == nil {
				games[i].Match = code
			}
			if outdated[i] = errors.Is(err, store.ErrNotFound); outdated[i] || errors.Is(err, ErrNotFree) {
				return nil
			}
			return err
		})
	}
	err = errors.Join(err, starts.Wait())
	started := slices.DeleteFunc(slices.Clone(games), func(g tournament.Game) bool { return g.Match == "" })
	if len(started) > 0 { // each was stored with its match
		d.tournament = d.tournament.With(tournament.Change{Games: started})
	}
	for i, g := range games {
		if outdated[i] && err == nil {
			err = d.forgetDeleted(g)
		}
	}
	return len(started) < len(games), err
}

// forgetDeleted takes in a deletion that was missed: the disk failed just then, or the player was just entering.
func (d *Director) forgetDeleted(g tournament.Game) error {
	for _, c := range d.tournament.Chairs(g) {
		if _, err := d.registry.Store.Account(c.ID); c.ID.Stored() && errors.Is(err, store.ErrNotFound) {
			return d.save(d.tournament.Rename(c.ID, ""))
		}
	}
	return nil
}

func (d *Director) startMatch(g tournament.Game, code string) error {
	r, t := d.registry, d.tournament
	plan := match.Plan{Code: code, Origin: match.Origin{Tournament: d.Code, Game: g.Number}}
	plan.Table.Terms = t.Terms
	for seat, c := range t.Chairs(g) {
		plan.Table.Chairs[seat] = seating.Chair{Player: c.ID, TokenHash: c.Token, Computer: c.Computer, Agrees: t.Rated}
		if c.Computer == 0 {
			plan.Table.Chairs[seat].Name = c.Name
		}
	}
	plan.Table.Instant = plan.Table.People() == 0        // nobody has to follow it, and a round may wait for it
	justRestarted := r.Store.Uptime.Now() < d.graceUntil // no clock may run for those who have yet to come back
	return d.venue.Start(plan, justRestarted)
}

// noShows returns who keeps a game from starting, or has not come to its match.
func (d *Director) noShows(g tournament.Game) engine.Seats {
	if g.Match != "" {
		return d.venue.NoShows(g.Match)
	}
	return d.tournament.SeatsOf(g, func(c tournament.Chair) bool {
		return c.Computer == 0 && d.venue.Find([]person.ID{c.ID})[c.ID].Presence != tournament.Free
	})
}

// People is the tournament's World. It is for use inside Registry.With.
func (d *Director) People() tournament.People {
	r := d.registry
	var ids []person.ID
	for _, e := range d.tournament.Entrants {
		for _, p := range e.Players {
			ids = append(ids, p.ID)
		}
	}
	people := tournament.People{}
	if d.tournament.Format == tournament.Swiss { // which pairs those who are offline too
		blocks, err := r.Store.EntrantsBlocks(d.Code)
		r.Work.LogFailure(err) // better a round that overlooks one, than none
		for _, b := range blocks {
			people[b.By] = tournament.Person{Blocks: append(people[b.By].Blocks, b.Of)}
		}
	}
	maps.Copy(people, d.venue.Find(ids))
	return people
}
