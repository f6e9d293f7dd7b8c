// Package think shares the processor among everything that searches: computer
// players, hints and reviews.
package think

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"runtime"

	"tsuefa/lobby/internal/person"
)

// minEffort is the share of its search that a player keeps under any load.
const minEffort = 0.02

// Pool bounds all thinking, and leaves a core for people where there is more than one.
type Pool struct {
	cores *Turns
	spare *Turns // among all spare work
}

// NewPool sizes a pool for this machine.
func NewPool() *Pool {
	return &Pool{cores: NewTurns(max(1, runtime.GOMAXPROCS(0)-1)), spare: NewTurns(1)}
}

// Run waits for a core. The more are waiting, the less effort each may spend.
// What waits behind another player's or another address's own jobs does not count.
func (p *Pool) Run(ctx context.Context, who person.Asker, f func(effort float64)) error {
	return p.cores.Take(ctx, who, func(waiting int) error {
		f(max(minEffort, 1/(1+float64(waiting)/float64(cap(p.cores.all.running)))))
		return nil
	})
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
