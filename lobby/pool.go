package lobby

import (
	"context"
	crypto "crypto/rand"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
)

// minEffort is the share of its search that the hard player keeps under any load.
const minEffort = 0.02

// pool bounds all thinking, first come first served, and leaves a core for
// people where there is more than one.
type pool struct {
	cores   chan struct{}
	waiting atomic.Int64
}

func newPool() *pool { return &pool{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))} }

// think waits for a core. The more are waiting, the less effort each may spend.
func (p *pool) think(ctx context.Context, f func(rng *rand.Rand, effort float64)) error {
	p.waiting.Add(1)
	select {
	case p.cores <- struct{}{}:
		defer func() { <-p.cores }()
	case <-ctx.Done():
	}
	queued := float64(p.waiting.Add(-1)) / float64(cap(p.cores))
	if ctx.Err() != nil {
		return errShutdown
	}
	f(newRand(), max(minEffort, 1/(1+queued)))
	return nil
}

// newRand returns a source that nobody can predict, as formations and signs are secrets.
func newRand() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it cannot fail
	return rand.New(rand.NewChaCha8(seed))
}
