// Package work runs what happens beside the loop, such as look-ups and thinking, so
// that none of it outlives the server, brings it down with a panic, or shows a player
// the store's errors.
package work

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

// Group is safe for concurrent use.
type Group struct {
	Log *slog.Logger

	mu      sync.Mutex // orders Run and Stop
	running sync.WaitGroup
	ctx     context.Context
	cancel  context.CancelFunc
}

// NewGroup returns a group that takes work until Stop.
func NewGroup(log *slog.Logger) *Group {
	g := &Group{Log: log}
	g.ctx, g.cancel = context.WithCancel(context.Background())
	return g
}

// Context ends at Stop.
func (g *Group) Context() context.Context { return g.ctx }

// Stop lets nothing more begin, and waits for what has begun.
func (g *Group) Stop() {
	g.mu.Lock()
	g.cancel()
	g.mu.Unlock()
	g.running.Wait()
}

// Run calls f on the caller's goroutine. Its error is always a refusal.
func (g *Group) Run(f func() error) (err error) {
	if !g.begin() {
		return refuse.Shutdown
	}
	defer g.running.Done()
	defer g.Recover(&err)
	return g.Refusal(f())
}

func (g *Group) begin() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.ctx.Err() != nil {
		return false
	}
	g.running.Add(1)
	return true
}

// Recover is deferred. It logs a panic, and returns a refusal in its place.
func (g *Group) Recover(err *error) {
	if cause := recover(); cause != nil {
		g.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		*err = refuse.Internal
	}
}

// Refusal passes a refusal on. Any other error is the store's: it is logged, and the player gets refuse.Storage.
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
