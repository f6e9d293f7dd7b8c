package match

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
)

// Config is what matches need.
type Config struct {
	Store *store.Store
	Pool  *think.Pool
	Log   *slog.Logger

	// OnChange hears of every change of every match, in order. It is called with
	// that match's lock held, so it must not wait for the match.
	OnChange func(Change)
}

// Registry has each match in memory at most once. It is safe for concurrent use.
type Registry struct {
	Config
	scheduler scheduler
	open      lock.Gate
	ctx       context.Context // ends at Close
	cancel    context.CancelFunc
	matches   cache.Held[string, *Match]
}

// NewRegistry loads nothing. Until Schedule is called, sleeping matches are not woken.
func NewRegistry(config Config) *Registry {
	r := &Registry{Config: config}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	r.scheduler.registry, r.scheduler.sooner = r, make(chan struct{}, 1)
	return r
}

// Schedule starts to wake the matches that are due.
func (r *Registry) Schedule() {
	r.Store.Uptime.OnGap(func() { // every deadline has moved
		for _, m := range r.loaded() {
			_ = m.change(func() error { m.republish(); return nil })
		}
	})
	if r.open.Enter() {
		go func() {
			defer r.open.Leave()
			r.scheduler.run(r.ctx)
		}()
	}
}

// Close stops all matches where they are, and stores their clocks.
func (r *Registry) Close() {
	r.open.Close()
	r.cancel()
	r.open.Wait()
	for _, m := range r.loaded() {
		m.stop()
	}
}

func (m *Match) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer.Stop(); !m.dropped {
		m.noteClocks()
		m.dropped = true
	}
}

// Open returns a match, running or over, for the caller to Release. One that was
// not in memory does nothing by itself until its first Tick. The error is
// store.ErrNotFound or a refusal.
func (r *Registry) Open(code string) (*Match, error) {
	m, err := r.hold(code, func(m *Match) error {
		if m.row != nil {
			return nil
		}
		return m.load()
	})
	if _, refused := errors.AsType[*engine.Refusal](err); err != nil && !refused && !errors.Is(err, store.ErrNotFound) {
		r.Log.Error("a match cannot be loaded, and stays in the database", "match", code, "error", err)
		return nil, refuse.Storage
	}
	return m, err
}

// AbortDamaged ends a running match that Open cannot load, and returns what could be read of it.
func (r *Registry) AbortDamaged(code string) (ended *store.Match, err error) {
	m, err := r.hold(code, func(m *Match) (err error) {
		if m.row != nil { // it has been loaded after all
			return refuse.Storage
		}
		ended, err = r.Store.AbortDamaged(code, time.Now())
		return err
	})
	if err == nil {
		m.Release()
	}
	return ended, err
}

// hold keeps a code's Match in memory, and has fill load or start it.
func (r *Registry) hold(code string, fill func(*Match) error) (*Match, error) {
	if !r.open.Enter() {
		return nil, refuse.Shutdown
	}
	defer r.open.Leave()
	m := r.matches.Hold(code, func() *Match { return r.newMatch(code) })
	if err := m.fill(fill); err != nil {
		m.Release()
		return nil, err
	}
	return m, nil
}

func (m *Match) fill(fill func(*Match) error) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.survive(&err)
	return fill(m)
}

func (r *Registry) newMatch(code string) *Match {
	m := &Match{Code: code, registry: r}
	m.attendance.Store(&Attendance{})
	m.timer = time.AfterFunc(time.Hour, m.Tick)
	m.timer.Stop()
	return m
}

// Release follows Open or Start. The match stays in memory while something is due soon.
func (m *Match) Release() {
	m.registry.matches.Release(m.Code)
	m.Tick()
}

func (r *Registry) loaded() []*Match {
	return slices.DeleteFunc(r.matches.All(), func(m *Match) bool { return m.Snapshot() == nil })
}

// Len counts the matches in memory.
func (r *Registry) Len() int { return r.matches.Len() }

// Rename shows a player's new name in the matches that are in memory.
func (r *Registry) Rename(id person.ID, name string) {
	for _, m := range r.loaded() {
		if m.Snapshot().SeatOf(id) != engine.NoSeat {
			_ = m.inSeat(id, func(seat store.Seat) error {
				seat.Name = name
				m.setSeat(seat)
				if seat.Guest && m.running() { // a guest's name is stored only here
					return m.saveSeat(seat)
				}
				return nil
			})
		}
	}
}

// AmongPeople returns what spectators see of the matches in memory that run between people.
func (r *Registry) AmongPeople() (views []*engine.View) {
	for _, m := range r.loaded() {
		if s := m.Snapshot(); s.Running() && !s.Alone() {
			views = append(views, s.Public)
		}
	}
	return views
}
