// Package think shares the processor among everything that searches: computer
// players, hints and reviews.
package think

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"tsuefa/lobby/internal/refuse"
)

// minEffort is the share of its search that a player keeps under any load.
const minEffort = 0.02

// Pool bounds all thinking, first come first served, and leaves a core for
// people where there is more than one.
type Pool struct {
	cores   chan struct{}
	spare   chan struct{} // whose turn it is among all spare work
	waiting atomic.Int64
}

// NewPool sizes a pool for this machine.
func NewPool() *Pool {
	return &Pool{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)), spare: make(chan struct{}, 1)}
}

// Run waits for a core. The more are waiting, the less effort each may spend.
func (p *Pool) Run(ctx context.Context, f func(effort float64)) error {
	p.waiting.Add(1)
	select {
	case p.cores <- struct{}{}:
		defer func() { <-p.cores }()
	case <-ctx.Done():
	}
	queued := float64(p.waiting.Add(-1)) / float64(cap(p.cores))
	if ctx.Err() != nil {
		return refuse.Shutdown
	}
	f(max(minEffort, 1/(1+queued)))
	return nil
}

// NewRand returns a source that nobody can predict, as formations and signs are secrets.
func NewRand() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it cannot fail
	return rand.New(rand.NewChaCha8(seed))
}

// Fork returns a source for another goroutine, seeded from this one.
func Fork(rng *rand.Rand) *rand.Rand {
	var seed [32]byte
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], rng.Uint64())
	}
	return rand.New(rand.NewChaCha8(seed))
}
