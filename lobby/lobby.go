// Package lobby is everything between the rules and a connection: players,
// tables and their hubs, clocks, pairing, chat and order. Every front end
// speaks to it through a Session, in the same text commands.
//
// One lock guards all that is in memory, and is never held while the disk or a
// computer player works. Each table has a second lock, its hub, which keeps
// other changes out while one is being stored. Unexported methods expect the
// first to be held; those that let go of it for a while say so.
package lobby

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"tsuefa/lobby/internal/store"
)

// Lobby is one server's community. It is safe for concurrent use.
type Lobby struct {
	config Config
	log    *slog.Logger
	store  *store.Store
	pool   *pool
	ctx    context.Context // ends at Close
	cancel context.CancelFunc
	work   sync.WaitGroup // commands and timers under way

	mu        sync.Mutex
	sessions  sessionSet
	listeners sessionSet // follow the lobby's lists and chat
	players   map[playerID]*player
	names     map[string]*player // by skeleton
	tokens    map[string]*player // guests, by their token's hash
	online    []*player          // oldest first
	lastGuest playerID
	tables    []*table // oldest first
	codes     map[string]*table
	pairCodes map[string]*player
	links     map[string]link // by the code's hash
	guesses   guessBook
	sanctions []store.Sanction
	talk      talk
	queue     queue
	room      roomCache
	sleepers  []*Session
	sweeper   *time.Timer
}

// Open takes the data folder for itself, and resumes the matches that were running.
func Open(config Config) (*Lobby, error) {
	db, err := store.Open(config.Dir, config.OnCommit)
	if err != nil {
		return nil, err
	}
	l := &Lobby{
		config: config, log: config.Log, store: db, pool: newPool(),
		sessions: sessionSet{}, listeners: sessionSet{},
		players: map[playerID]*player{}, names: map[string]*player{}, tokens: map[string]*player{},
		codes: map[string]*table{}, pairCodes: map[string]*player{}, links: map[string]link{}, guesses: guessBook{},
	}
	if l.log == nil {
		l.log = slog.New(slog.DiscardHandler)
	}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	if err := l.locked(l.restore); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

// Close ends every session, stops the clocks and closes the store. Running
// matches go on at the next Open.
func (l *Lobby) Close() error {
	l.mu.Lock()
	if l.ctx.Err() == nil {
		l.cancel()
		stop(l.sweeper)
		for s := range l.sessions {
			s.end(errShutdown)
		}
		for _, t := range l.tables {
			stop(t.timer)
			t.saveClocks(time.Now())
		}
	}
	l.mu.Unlock()
	l.work.Wait()
	return l.store.Close()
}

// Stats counts what is going on.
func (l *Lobby) Stats() Stats {
	l.mu.Lock()
	defer l.mu.Unlock()
	stats := Stats{Sessions: len(l.sessions), Tables: len(l.tables)}
	for _, t := range l.tables {
		if t.running() {
			stats.Matches++
		}
	}
	return stats
}

// Check returns nil while the store answers.
func (l *Lobby) Check() error { return l.store.Check() }

// locked takes the lock and runs f, unless the lobby is closed. A panic in f is
// logged and becomes an error.
func (l *Lobby) locked(f func() error) (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return errShutdown
	}
	l.work.Add(1)
	defer l.work.Done()
	defer l.survive(&err)
	return f()
}

// survive is deferred: it logs a panic, and returns errInternal in its place.
func (l *Lobby) survive(err *error) {
	if cause := recover(); cause != nil {
		l.log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		*err = errInternal
	}
}

// unlocked lets go of the lock while f runs.
func (l *Lobby) unlocked(f func() error) error {
	l.mu.Unlock()
	defer l.mu.Lock()
	return f()
}

// onDisk lets go of the lock while f uses the store.
func (l *Lobby) onDisk(f func() error) error { return l.storeError(l.unlocked(f)) }

// storeError logs a failure of the store, and returns the refusal for it. The
// store's ordinary answers pass through.
func (l *Lobby) storeError(err error) error {
	if err == nil || errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrNameTaken) {
		return err
	}
	l.log.Error("the store failed", "err", err)
	return errStorage
}

// acquire takes a second lock, and lets go of the lobby's while it has to wait.
func (l *Lobby) acquire(second *sync.Mutex) {
	if !second.TryLock() {
		l.mu.Unlock()
		second.Lock()
		l.mu.Lock()
	}
}

// after runs f under the lock once some time has passed.
func (l *Lobby) after(d time.Duration, f func()) *time.Timer {
	return time.AfterFunc(d, func() {
		_ = l.locked(func() error { f(); return nil })
	})
}

func stop(timer *time.Timer) {
	if timer != nil {
		timer.Stop()
	}
}
