// Package loop runs everything that changes the lobby on one goroutine, one step
// after another. A step is an input, such as a command, or a timer that is due.
//
// The steps that are waiting run as one batch, in one database transaction, so that
// one sync of the disk serves them all. A step that returns an error is taken back, in
// the database and in memory. Nobody is shown anything before the batch is on the disk.
package loop

import (
	"context"
	"math/rand/v2"
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/internal/work"
)

// Outside is the ways in which the loop depends on more than its inputs. The
// simulation replaces them, so that a run repeats exactly.
type Outside struct {
	Now func() time.Time // the wall clock; nil is time.Now
	Go  func(job func()) // starts a worker; nil is a goroutine

	// Await is how a caller waits for its answer. With it the simulation decides which
	// of a batch's callers goes on first. nil only waits.
	Await func(answered <-chan struct{})
}

// Owner is the state that the steps work on.
type Owner interface {
	// BeginStep comes before each step.
	BeginStep()
	// EndStep does what follows from a step that has succeeded, as a part of that step.
	EndStep() error
	// StepFailed follows the rollback of a step that met a failing disk, or panicked.
	// It is a step of its own. After a panic the disk's error is nil.
	StepFailed(diskErr error)
	// Release shows what a batch has changed, once that is on the disk.
	Release()
}

// Config is what a loop needs. The meters may be nil.
type Config struct {
	Database *store.Database
	Workers  *work.Group
	Outside  Outside
	OnStep   func(took time.Duration)
	OnCommit func(took time.Duration)
}

// Loop is used from its own steps, apart from the methods that say otherwise.
type Loop struct {
	uptime.Moment // when the present input arrived
	Store         *store.Store
	Undo          *undo.Log
	Rand          *rand.Rand // nobody can predict it, as codes and formations are secrets
	Clock         *uptime.Clock

	config      Config
	owner       Owner
	queue       queue
	timers      timerHeap
	timersSet   int
	afterCommit []func()
	committedAt uptime.Time // 0 after a failure
	stopped     chan struct{}
}

// New returns a loop that takes inputs, and runs none before Start.
func New(config Config) *Loop {
	if config.Outside.Now == nil {
		config.Outside.Now = time.Now
	}
	if config.Outside.Go == nil {
		config.Outside.Go = func(job func()) { go job() }
	}
	if config.Outside.Await == nil {
		config.Outside.Await = func(answered <-chan struct{}) { <-answered }
	}
	db := config.Database
	l := &Loop{Store: db.Writer, Undo: &undo.Log{}, Rand: think.NewRand(), Clock: db.Uptime, config: config, stopped: make(chan struct{})}
	l.Moment, l.queue.arrived = l.readClocks(), make(chan struct{}, 1)
	return l
}

// Start starts the goroutine.
func (l *Loop) Start(owner Owner) {
	l.owner = owner
	l.Clock.OnGap(func() { l.Post(func() error { return nil }) }) // any step lets the owner see that every deadline has moved
	go func() {
		defer close(l.stopped)
		alarm := time.NewTimer(time.Hour)
		defer alarm.Stop()
		for {
			b := l.nextBatch(alarm)
			if l.serve(b); b.last {
				return
			}
		}
	}()
}

// WallClock may be read from any goroutine.
func (l *Loop) WallClock() time.Time { return l.config.Outside.Now() }

func (l *Loop) readClocks() uptime.Moment {
	return uptime.Moment{Now: l.WallClock(), Uptime: l.Clock.Now()}
}

// AfterCommit has f called once the present step is on the disk, and never if the step is taken back.
func (l *Loop) AfterCommit(f func()) {
	undo.Save(l.Undo, &l.afterCommit)
	l.afterCommit = append(l.afterCommit, f)
}

// LogAfterCommit writes a line about the present step to the server's log.
func (l *Loop) LogAfterCommit(message string, args ...any) {
	l.AfterCommit(func() { l.config.Workers.Log.Info(message, args...) })
}

// WarnAfterCommit is LogAfterCommit for something that the host should look at.
func (l *Loop) WarnAfterCommit(message string, args ...any) {
	l.AfterCommit(func() { l.config.Workers.Log.Warn(message, args...) })
}

// Work runs a long job beside the loop, once the present step is on the disk. The job
// must use nothing that steps change. Then done runs as an input, also after a panic.
func (l *Loop) Work(job func(context.Context) error, done func(jobErr error) error) {
	workers := l.config.Workers
	l.AfterCommit(func() {
		l.config.Outside.Go(func() {
			err := workers.Run(func() error { return job(workers.Context()) })
			if workers.Context().Err() == nil {
				l.Post(func() error { return done(err) })
			}
		})
	})
}

// CheckDisk returns nil if an action could be stored now, and else the cause. It may be
// called from any goroutine. A commit in the last second is answer enough, so asking often costs no syncs.
func (l *Loop) CheckDisk() error {
	in := l.submit(func() error {
		if l.committedAt == 0 || l.Uptime.Sub(l.committedAt) > time.Second {
			l.Store.TestWrite()
		}
		return nil
	})
	if in.diskErr != nil {
		return in.diskErr
	}
	return in.err
}
