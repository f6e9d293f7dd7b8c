package think

import (
	"context"
	"fmt"
	"runtime/debug"

	"tsuefa/lobby/internal/refuse"
)

// Spare runs a short piece of work that no match waits for, such as a part of a
// review. Only one such piece at a time asks for a core, and it does not count as
// load. So however many there are, a computer player waits for one at most, and
// loses none of its effort.
//
// The piece has a goroutine of its own, as a search would grow a connection's stack for good.
func (p *Pool) Spare(ctx context.Context, piece func()) error {
	for _, turn := range [...]chan struct{}{p.spare, p.cores} {
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-ctx.Done():
			return refuse.Shutdown
		}
	}
	if ctx.Err() != nil {
		return refuse.Shutdown
	}
	fault := make(chan string)
	go func() {
		defer close(fault)
		defer func() {
			if cause := recover(); cause != nil {
				fault <- fmt.Sprint(cause, "\n", string(debug.Stack()))
			}
		}()
		piece()
	}()
	if cause, failed := <-fault; failed {
		panic(cause) // for the caller to survive
	}
	return nil
}
