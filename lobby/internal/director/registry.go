package director

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/internal/work"
)

// Config is what directors need.
type Config struct {
	Store     *store.Store
	Matches   *match.Registry
	Sanctions *account.Sanctions
	Work      *work.Group
	Zone      *time.Location // in which tournaments repeat

	NewCode   func() (string, error)
	OpenVenue func(*Director) Venue // for a tournament that comes into memory; it must not wait
}

// Registry has each tournament's director in memory at most once. It is safe for concurrent use.
type Registry struct {
	Config

	mu        sync.Mutex // held around no call that can wait
	directors map[string]*Director
}

// NewRegistry loads nothing.
func NewRegistry(config Config) *Registry {
	return &Registry{Config: config, directors: map[string]*Director{}}
}

// Resume goes on with the tournaments that the last run left unfinished. Their
// players get as long to come back as those of any match.
func (r *Registry) Resume() error {
	codes, err := r.Store.TournamentsToRun()
	for _, code := range codes {
		if d, err := r.open(code, r.Store.Uptime.Started.Add(match.RestartPatience)); err != nil {
			r.Work.Log.Error("a tournament cannot be loaded, and stays in the database", "tournament", code, "error", err)
		} else {
			r.Work.Go(d.Tick)
		}
	}
	return err
}

// With runs f with a tournament up to date and nothing else changing it, and then
// does whatever follows. The error is f's, or store.ErrNotFound.
func (r *Registry) With(code string, f func(*Director) error) error {
	for {
		d, err := r.open(code, 0)
		if err != nil {
			return err
		}
		if err := d.change(f); !errors.Is(err, errDropped) {
			return err
		}
	}
}

// Wake brings a stored tournament into memory, as soon as it can be read.
func (r *Registry) Wake(code string) {
	err := r.With(code, func(*Director) error { return nil })
	if !errors.Is(err, store.ErrNotFound) && errors.Is(r.Work.Refusal(err), refuse.Storage) {
		r.Work.After(retryDelay, func() { r.Wake(code) })
	}
}

func (r *Registry) open(code string, graceUntil uptime.Time) (*Director, error) {
	if d := r.loaded(code); d != nil {
		return d, nil
	}
	t, err := r.Store.Tournament(code)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.directors[code] == nil {
		d := &Director{Code: code, registry: r, tournament: t, graceUntil: graceUntil, noShowAt: map[int]uptime.Time{}, results: map[string]tournament.Result{}}
		d.page.Store(newPage(t))
		d.venue, r.directors[code] = r.OpenVenue(d), d
	}
	return r.directors[code], nil
}

func (r *Registry) loaded(code string) *Director {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.directors[code]
}

func (r *Registry) all() []*Director {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.directors))
}

// drop reports false if somebody is still at the director's venue.
func (r *Registry) drop(d *Director) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	closed := d.venue.CloseIfEmpty()
	if closed {
		delete(r.directors, d.Code)
	}
	return closed
}

// Idle counts the tournaments in memory that have ended, and have no result to wait for.
func (r *Registry) Idle() int {
	return len(slices.DeleteFunc(r.all(), func(d *Director) bool { return !d.Tournament().Done() }))
}

// Rename shows a player's new name in the tournaments that are in memory. A deleted account's is empty.
func (r *Registry) Rename(id person.ID, name string) {
	for _, d := range r.all() {
		if d.Tournament().Rename(id, name).Empty() {
			continue
		}
		_ = d.change(func(d *Director) error {
			c := d.tournament.Rename(id, name)
			if r.Work.Refusal(d.save(c)) != nil && len(c.Dropped) == 0 { // an account's name is stored with the account
				d.tournament = d.tournament.With(c)
			}
			return nil
		})
	}
}

// CancelUnbegun cancels the tournaments that wait for an organiser to begin them.
func (r *Registry) CancelUnbegun(organiser person.ID) {
	waits := func(t *tournament.Tournament) bool {
		return t.Organiser.ID == organiser && t.State == tournament.Waiting && t.Starts.IsZero()
	}
	for _, d := range r.all() {
		if !waits(d.Tournament()) {
			continue
		}
		r.Work.LogFailure(r.With(d.Code, func(d *Director) error {
			if !waits(d.tournament) { // it has just begun
				return nil
			}
			return d.Decide(d.tournament.Cancel(time.Now()))
		}))
	}
}

// WithdrawFromAll keeps later rounds from waiting for an account. If that
// cannot be stored, it forfeits its next match instead.
func (r *Registry) WithdrawFromAll(id person.ID) {
	codes, err := r.Store.OpenEntries(id, "")
	for _, code := range codes {
		r.Work.LogFailure(r.With(code, func(d *Director) error { return d.Decide(d.tournament.Withdraw(id)) }))
	}
	r.Work.LogFailure(err)
}
