// Package director runs tournaments. Package tournament says what is due; a
// Director stores that, starts the matches, and takes in their results. It meets
// the players through a Venue.
package director

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/uptime"
)

const retryDelay = 2 * time.Second // after a write that failed

// Venue is where a tournament's players and followers are. Its methods are called
// with the director's lock held, so they must not wait for the director.
type Venue interface {
	// Find returns those of some players who are connected, or have a live seat.
	Find(ids []person.ID) tournament.People
	// Start starts a match and leads its players there, or returns ErrNotFree.
	Start(plan match.Plan, waitForOffline bool) error
	// NoShows returns who has neither set up in a live match nor come to its table.
	NoShows(matchCode string) engine.Seats
	// Show follows every change of the Page.
	Show(stateChanged bool)
	// Tell passes news on to those who are connected.
	Tell(News)
	// CloseIfEmpty follows the tournament's end, and reports whether its last follower has gone.
	CloseIfEmpty() bool
}

// Director runs one tournament. It is in memory while that has anything left to
// do, or anybody is at its venue.
type Director struct {
	Code string

	registry   *Registry
	venue      Venue
	graceUntil uptime.Time // after a restart, nobody forfeits before this
	page       atomic.Pointer[Page]

	resultsMu sync.Mutex                   // held around no other call
	results   map[string]tournament.Result // by match, until they are stored

	mu         lock.Mutex // guards what follows, and is held through writes
	tournament *tournament.Tournament
	dropped    bool
	resumed    bool                // what happened while it was not in memory has been taken in
	noShowAt   map[int]uptime.Time // by game, until its players have come
	dueAt      time.Time           // when to look again; zero if only news can bring a change
	timer      *time.Timer
}

// Page returns the latest. It never waits.
func (d *Director) Page() *Page { return d.page.Load() }

// Tournament is that of the latest Page.
func (d *Director) Tournament() *tournament.Tournament { return d.Page().Tournament }

var errDropped = errors.New("the tournament has left memory")

func (d *Director) change(f func(*Director) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.dropped {
		return errDropped
	}
	if !d.resumed || !d.dueAt.IsZero() && !time.Now().Before(d.dueAt) || len(d.arrived()) > 0 {
		d.proceed()
	}
	before := d.tournament
	err := f(d)
	if d.tournament != before {
		d.proceed()
	}
	d.rest()
	return err
}

// Tick does whatever is due.
func (d *Director) Tick() {
	_ = d.change(func(*Director) error { return nil })
}

// proceed does all that is due. What the disk refuses is tried again later.
func (d *Director) proceed() {
	err := d.takeResults()
	for err == nil {
		var c tournament.Change
		if c, d.dueAt = d.tournament.Next(time.Now(), d.People); c.Empty() {
			break
		}
		err = d.save(c)
	}
	if err == nil {
		var due time.Time
		due, err = d.seatGames()
		d.dueAt = earliest(d.dueAt, due)
	}
	if d.registry.Work.Refusal(err) != nil {
		d.dueAt = time.Now().Add(retryDelay)
	}
	d.publish()
}

// rest sets the timer, or leaves memory if nothing is left to do.
func (d *Director) rest() {
	if d.timer != nil {
		d.timer.Stop()
	}
	switch {
	case !d.dueAt.IsZero():
		// Timers stand still while the machine sleeps, and a start is a time of day.
		d.timer = d.registry.Work.After(min(time.Until(d.dueAt), time.Hour), d.Tick)
	case d.tournament.Done():
		d.dropped = d.registry.drop(d)
	}
}

// Decide saves what a method of the tournament returns. It is for use inside Registry.With.
func (d *Director) Decide(c tournament.Change, refusal error) error {
	if refusal != nil {
		return refusal
	}
	return d.save(c)
}

// save stores a change, and only then makes it and tells of it.
func (d *Director) save(c tournament.Change) (err error) {
	if c.Empty() {
		return nil
	}
	r, before := d.registry, d.tournament
	after, sequel := before.With(c), before.Sequel(c, time.Now().In(r.Zone))
	if sequel != nil {
		if sequel.Code, err = r.NewCode(); err != nil {
			return err
		}
	}
	if err := r.Store.SaveTournament(after, c, sequel); err != nil {
		return err
	}
	if d.tournament = after; after.State != before.State {
		r.Work.Log.Info("tournament "+string(after.State), "tournament", d.Code, "entrants", len(after.Entrants))
	}
	d.publish()
	d.venue.Tell(newsOf(before, after, c))
	d.abortForfeited(c.Games)
	if sequel != nil {
		r.Work.Go(func() { r.Wake(sequel.Code) })
	}
	return nil
}

func (d *Director) publish() {
	if before := d.Tournament(); before != d.tournament {
		d.page.Store(newPage(d.tournament))
		d.venue.Show(before.State != d.tournament.State)
	}
}

// earliest passes over the zero time, which means never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
