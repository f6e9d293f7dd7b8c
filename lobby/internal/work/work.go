// Package work runs the lobby's commands, timers and jobs, so that none outlives
// the server, brings it down with a panic, or shows a player the store's errors.
package work

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/refuse"
)

// Group is safe for concurrent use.
type Group struct {
	Log *slog.Logger

	open   lock.Gate
	ctx    context.Context
	cancel context.CancelFunc
}

// NewGroup returns one that takes work until Stop.
func NewGroup(log *slog.Logger) *Group {
	g := &Group{Log: log}
	g.ctx, g.cancel = context.WithCancel(context.Background())
	return g
}

// Context ends at Stop.
func (g *Group) Context() context.Context { return g.ctx }

// Stop lets nothing more begin.
func (g *Group) Stop() {
	g.open.Close()
	g.cancel()
}

// Stopped tells long work to give up.
func (g *Group) Stopped() bool { return g.ctx.Err() != nil }

// Wait follows Stop, and returns when all that had begun has ended.
func (g *Group) Wait() { g.open.Wait() }

// Run is the way in for a command. Its error is always a refusal.
func (g *Group) Run(f func() error) (err error) {
	if !g.open.Enter() {
		return refuse.Shutdown
	}
	defer g.open.Leave()
	defer g.Survive(&err)
	return g.Refusal(f())
}

// Go runs a job that nobody waits for.
func (g *Group) Go(job func()) { g.After(0, job) }

// After runs a job once some time has passed.
func (g *Group) After(d time.Duration, job func()) *time.Timer {
	return time.AfterFunc(d, func() {
		_ = g.Run(func() error { job(); return nil })
	})
}

// Survive is deferred: it logs a panic, and returns a refusal in its place.
func (g *Group) Survive(err *error) {
	if cause := recover(); cause != nil {
		g.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		*err = refuse.Internal
	}
}

// Refusal logs any other error, which is the store's, and keeps it from the player.
func (g *Group) Refusal(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return refusal
	}
	if err == nil {
		return nil
	}
	g.Log.Error("the store failed", "error", err)
	return refuse.Storage
}

// LogFailure is Refusal for an error that no player waits for.
func (g *Group) LogFailure(err error) { _ = g.Refusal(err) }
