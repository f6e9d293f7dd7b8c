package lobby

import (
	"errors"
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/uptime"
)

// director runs one tournament: it stores each change, starts the matches, and
// takes in their results. It is in memory while the tournament has anything left
// to do, or anybody is on its page.
type director struct {
	lobby *Lobby
	code  string
	page  atomic.Pointer[tournamentPage]

	mu         lock.Mutex // guards what follows, and is held through writes; taken before a match's
	tournament *tournament.Tournament
	dropped    bool
	resumed    bool                // what happened while it was not in memory has been taken in
	graceUntil uptime.Time         // after a restart, nobody forfeits before this
	noShowAt   map[int]uptime.Time // by game, until its players have come
	dueAt      time.Time           // when to look again; zero if only news can bring a change
	timer      *time.Timer

	// Guarded by the lobby's lock.
	results   map[string]tournament.Result // by match, until they are stored
	followers sessionSet
	chat      chat.Log
	redrawnAt time.Time
	redrawDue bool
}

// loadTournaments goes on with those that the last run left unfinished.
func (l *Lobby) loadTournaments(graceUntil uptime.Time) error {
	codes, err := l.store.TournamentsToRun()
	for _, code := range codes {
		d, err := l.director(code)
		if err != nil {
			l.work.Log.Error("a tournament cannot be loaded, and stays in the database", "tournament", code, "err", err)
			continue
		}
		d.graceUntil = graceUntil
		l.work.Go(d.tick)
	}
	return err
}

// director finds a tournament's, in memory or else in the store, or returns store.ErrNotFound.
func (l *Lobby) director(code string) (d *director, err error) {
	if l.update(func() { d = l.tournaments[code] }); d != nil {
		return d, nil
	}
	t, err := l.store.Tournament(code)
	if err != nil {
		return nil, err
	}
	l.update(func() {
		if d = l.tournaments[code]; d == nil {
			d = &director{lobby: l, code: code, tournament: t, noShowAt: map[int]uptime.Time{}, results: map[string]tournament.Result{}, followers: sessionSet{}}
			d.page.Store(newTournamentPage(t))
			l.tournaments[code] = d
			l.featureTournament()
		}
	})
	return d, nil
}

// withTournament runs f with a tournament up to date, and then does whatever follows from it.
func (l *Lobby) withTournament(code string, f func(*director) error) error {
	for {
		d, err := l.director(code)
		if err != nil {
			return err
		}
		if err := d.change(f); !errors.Is(err, errDropped) {
			return err
		}
	}
}

var errDropped = errors.New("the tournament has left memory")

func (d *director) change(f func(*director) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.dropped {
		return errDropped
	}
	if !d.resumed || passed(d.dueAt) || len(d.arrived()) > 0 {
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

// tick does whatever is due.
func (d *director) tick() {
	_ = d.change(func(*director) error { return nil })
}

// proceed does all that is due. What the disk refuses is tried again later.
func (d *director) proceed() {
	err := d.takeResults()
	for err == nil {
		var c tournament.Change
		if c, d.dueAt = d.tournament.Next(time.Now(), d.people); c.Empty() {
			break
		}
		err = d.save(c)
	}
	if err == nil {
		var due time.Time
		due, err = d.seatGames()
		d.dueAt = earliest(d.dueAt, due)
	}
	if d.lobby.work.Refusal(err) != nil {
		d.dueAt = time.Now().Add(retryDelay)
	}
	d.publish()
}

// rest sets the timer, or leaves memory if nothing is left to do.
func (d *director) rest() {
	l := d.lobby
	if d.timer != nil {
		d.timer.Stop()
	}
	switch {
	case !d.dueAt.IsZero():
		// Timers stand still while the machine sleeps, and a start is a time of day.
		d.timer = l.work.After(min(time.Until(d.dueAt), time.Hour), d.tick)
	case d.tournament.Done():
		l.update(func() {
			if d.dropped = len(d.followers) == 0; d.dropped {
				delete(l.tournaments, d.code)
			}
		})
	}
}

// save stores a change, and only then makes it and tells of it.
func (d *director) save(c tournament.Change) (err error) {
	if c.Empty() {
		return nil
	}
	l, before := d.lobby, d.tournament
	after, sequel := before.With(c), before.Sequel(c, l.localTime())
	if sequel != nil {
		if sequel.Code, err = l.freshCode(); err != nil {
			return err
		}
	}
	if err := l.store.SaveTournament(after, c, sequel); err != nil {
		return err
	}
	if d.tournament = after; after.State != before.State {
		l.work.Log.Info("tournament "+string(after.State), "tournament", d.code, "entrants", len(after.Entrants))
	}
	d.publish()
	d.announce(before, c)
	d.abortForfeited(c.Games)
	if sequel != nil {
		l.work.Go(func() { l.wakeTournament(sequel.Code) })
	}
	return nil
}

// decide saves what a method of the tournament returns.
func (d *director) decide(c tournament.Change, refusal error) error {
	if refusal != nil {
		return refusal
	}
	return d.save(c)
}

// wakeTournament brings a stored tournament into memory, as soon as it can be read.
func (l *Lobby) wakeTournament(code string) {
	err := l.withTournament(code, func(*director) error { return nil })
	if !errors.Is(err, store.ErrNotFound) && errors.Is(l.work.Refusal(err), refuse.Storage) {
		l.work.After(retryDelay, func() { l.wakeTournament(code) })
	}
}

// idleTournaments counts those in memory that have ended, and have no result to wait for.
func (l *Lobby) idleTournaments() (n int) {
	for _, d := range l.tournaments {
		if d.page.Load().tournament.Done() {
			n++
		}
	}
	return n
}

// localTime is now, on the clocks of the server's time zone.
func (l *Lobby) localTime() time.Time {
	if zone := l.config.TimeZone; zone != nil {
		return time.Now().In(zone)
	}
	return time.Now()
}

// earliest passes over the zero time, which means never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
